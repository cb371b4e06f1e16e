occupants: [wolves]
brings_band: true
was: <site-name> lies in a hollow, an hour below <town>. Its people gave it up in the wet years, all but one, who had a reason to like being alone. <band> have lived there with that one ever since, and kept away from the farms.
wrong: Last spring <engineer> sent the river that flooded the fields of <town> down a swallow hole. Four days ago it began to come up in the old village, through wells and cellars, black and caustic from whatever it has passed through.
now: <villain> has lost three cubs to it, and knows that tomorrow the hollow will fill. The hills are thick with farmers' traps. The one safe way for a pack is the road, and it leads to <town>.
hook: Wolves have been trying the latches in <town>. A surveyor, <diver>, went down to <place> to find out why, carrying the only crank for the river weir, and has not come back. <engineer> offers <worth rich> for the crank.
failure: <place> is lost under black water, and <band> take the edge of <town>, house by house.
way_in: A grassy road drops into the hollow. It is covered with paw prints.
throughout: Sagging thatch, nettles and a smell of vinegar. Black rings, a few paces across at most, mark where the water comes.
zones:
  The outskirts: Where the road comes in, and the drain goes out.
  Round the green: Where the pack denned, until the first surge.
  Church end: The pack has moved to the higher ground here, above the well where its leader works.
routine:
  - About twenty wolves live on rabbits, and drink from rain butts. They stand clear at each gurgle. By night some go up to look at <town>. <villain> seldom leaves <lair>, and stuffs the worst crack with whatever they bring.
  - The Ditchers are farmers, who want the river kept down here. They have stopped the hollow's drain, and camp on the bank above <drain>, with fires that keep the wolves off.
without: [Orchard, Mill, Pound, Bakehouse, Schoolhouse, Bailiff's house, Herb garden, Old stones, Goose, Loose sow, Sheepdog, Scarecrow, Mantrap, Old cesspit, Harrow, Crow scarer, Stocking of coins, Harvest cup, Bridal lace, Ploughed-up torc, Poacher's coat, Shepherd's crook, Holed stone, Last sheaf]
bounds: The empty houses hold nothing. Their gardens are rotten underfoot (<save dodge>, or <harm slight>). On the slopes beyond, a walker meets an iron trap every ten minutes.
layout:
  rooms:
    Crossroads: [42, 84]
    farm: [16, 73, 10, 8]
    drain: [78, 77, 8, 6]
    green: [29, 52, 21, 16]
    den: [21, 53, 8, 9]
    pond: [66, 54, 6, 6]
    cottage: [16, 39, 5, 4]
    smithy: [51, 43, 6, 5]
    yard: [41, 25]
    church: [33, 9, 15, 8]
    barn: [57, 18, 11, 7]
    Well: [66, 38]
  ground:
    - {kind: hill}
    - {kind: plain, over: [[12, 14], [30, 5], [60, 5], [84, 11], [86, 44], [86, 80], [66, 90], [30, 92], [11, 82], [9, 48]]}
    - {kind: built, over: [[12, 34], [50, 34], [56, 48], [63, 48], [63, 68], [56, 78], [28, 76], [12, 66]]}
    - {kind: graves, over: [[28, 6], [41, 6], [55, 6], [55, 18], [55, 31], [41, 31], [28, 31], [28, 18]]}
    - {kind: lake, over: [71, 51, 13, 11]}
  lines:
    - {kind: road, through: [[42, 99], Crossroads, green]}
    - {kind: stream, through: [[78, 59], [82, 67], [83, 73], [82, 79]]}
    - {kind: fence, round: [barn]}
    - {kind: fence, through: [[28, 31], [28, 6], [55, 6], [55, 31], [28, 31]]}
rooms:
  - name: Crossroads
    zone: The outskirts
    suits: []
    looks:
      - glance: The village's name has been painted off the **signpost**.
        details:
          - '**Signpost:** Somebody has scratched it in again, with a claw.'
        marks: [signpost]
    dead_end: false
  - id: drain
    name: Old culvert
    zone: The outskirts
    adjoins: [Crossroads]
    suits: []
    dead_end: false
    ways: [{to: pond, kind: path, text: ditch bank}]
    looks:
      - glance: The culvert that drained the hollow goes into the hillside here. Tents are pitched on the bank above, round a **tub** of candle ends.
        details:
          - '**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely.'
        marks: [barrow, tent]
  - id: farm
    name: Farm
    zone: The outskirts
    adjoins: [Crossroads]
    suits: [eat]
    looks:
      - glance: The yard is riddled with rabbit holes. Sprung **traps** have been dropped in the trough.
        details:
          - '**Traps:** The pack brings them in from the hills. Two still hold a paw.'
        marks: [farm]
  - id: green
    name: Green
    zone: Round the green
    adjoins: [Crossroads]
    suits: [watch]
    looks:
      - glance: The grass is cropped by rabbits, except in dozens of black **rings** the size of a cartwheel.
        details:
          - '**Rings:** A wolf path winds between them, and is safe.'
        marks: [green, holes]
    dead_end: false
  - id: den
    name: Alehouse
    zone: Round the green
    adjoins: [Green]
    suits: []
    looks:
      - glance: The cubs were kept in the cellar, where the first surge came. Their **bedding** is eaten to lace, inside a black ring.
        details:
          - "**Bedding:** The landlord's lost savings lie under it (<worth modest>). Sifting out every coin takes over an hour, so the greedy meet a surge."
        marks: [inn]
  - id: pond
    name: Duck pond
    zone: Round the green
    adjoins: [Green]
    suits: []
    dead_end: false
    ways: [{to: lair, kind: trail, text: blackened gully, note: "No wolf watches it, since every surge fills it."}]
    looks:
      - glance: The pond has turned black among its dead reeds, and the **ducks** have moved to a roof.
        details:
          - '**Ducks:** They go quiet just before each gurgle.'
        marks: [reeds]
  - id: cottage
    name: Cottage
    zone: Round the green
    adjoins: [Green]
    suits: []
    door: {kind: path, text: garden path}
    looks:
      - glance: One cottage has been kept thatched. Its **door** is scratched on the inside.
        details:
          - '**Door:** <villain> used to bolt it at the full moon. The name over it is Ansel Wray, and whoever uses that name gets a hearing.'
        marks: [house]
  - id: smithy
    name: Smithy
    zone: Round the green
    adjoins: [Green]
    suits: [store]
    dead_end: false
    looks:
      - glance: The pack is dragging away the smith's **scrap**, to stop the crack.
        details:
          - '**Scrap:** Whoever carries a piece may go to <lair> unbitten.'
        marks: [smithy]
  - id: yard
    name: Churchyard
    zone: Church end
    adjoins: [Green]
    suits: []
    looks:
      - glance: Among the old graves are three small **mounds**.
        details:
          - '**Mounds:** They were dug with paws, and given crosses.'
        marks: [graves]
    dead_end: false
  - id: church
    name: Church
    zone: Church end
    adjoins: [Churchyard]
    suits: [sleep]
    looks:
      - glance: The pack has moved in among the pews. Five **cubs** are in the font.
        details:
          - '**Cubs:** They are all that are left. The pack follows wherever they are carried.'
        marks: [church]
  - id: barn
    name: Tithe barn
    zone: Church end
    adjoins: [Churchyard]
    suits: [captives]
    looks:
      - glance: The barn has a **rain butt**, and a black ring the size of a hat.
        details:
          - '**Rain butt:** It is clean, and eases a burn.'
        marks: [barn]
lair:
  name: Well
  adjoins: [Smithy]
  zone: Church end
  dead_end: false
  door: {kind: lane, text: lane scored by dragging}
  ways: [{to: yard, kind: path, text: wolf path}]
  looks:
    - glance: The village **well** stands in its black ring, stuffed with stones, gates and scrap.
      details:
        - '**Well:** The weir crank has been rammed in with the rest. Pulling it out takes two rounds, and brings on a surge at once.'
      marks: [well]
traps:
  - {name: Eaten path, at: [cottage], tell: "A **patch** of the garden path is pitted like a sponge, and fizzes faintly.", trigger: Putting weight on it., effect: "A leg goes through into black water, for <harm slight> a round until it is pulled out.", bypass: "Step where the paw prints do, or be waxed."}
works:
  - {from: Church, to: Green, by: "", cause: "**A yelp:** One from a cub brings the wolves running from <there>.", effect: "**Pricked ears:** The wolves leave the road unwatched if a cub cries in <there>."}
  - {from: Old culvert, to: Duck pond, by: "", cause: "**Culvert:** Cleared, it empties <there> in ten minutes, and the wolves see who did it.", effect: "**Ditch:** It runs to <there>, and is brim full and still."}
lock:
  door: padlocked yard gate
  key: Tithe key
  text: It has tooth marks in it.
  force: Climbing over needs <check climb>, in sight of the pack.
  to: [barn]
  at: [cottage]
  found: on a nail, above an empty suit of clothes
band:
  wants: dry ground for the cubs
  next_move: They carry the cubs up the road.
  offers: the crank, to those who help a wolf in need
  view: They smell of the traps, and are bitten if they stray.
  seen: "**<villain>** is shouldering a gatepost into the well, on scalded feet."
  talk: Can growl a few words. Took the crank for scrap, and would give it up to anyone whom the pack trusts.
  fights: Limps, and tries to knock foes into the ring.
  alarm: One howls, and in a minute those in <church> are circling round behind.
  orders:
  posts:
    watch: {doing: sniffing the wind from the road, text: "They take whoever smells of wax for a Ditcher, and attack. Others are followed, closely."}
    eat: {doing: digging out rabbits, text: "They are filling up for a journey, and any meat buys them off."}
    sleep: {doing: dozing between gurgles, text: "They guard the cubs, and do not give chase."}
    store: {doing: tugging at a ploughshare, text: "Their mouths are cut, and help is welcome."}
  wandering: [dragging a hurdle towards the well, licking a scalded paw, looking up the road]
factions:
  - {name: The Ditchers, next_move: "They close the road with traps, to keep the pack in."}
people:
  - id: diver
    where: barn
    text: Came to make sure that the river was to blame, and brought the crank so that the farmers could not hide it. Was scalded, and dragged here by the werewolf, who brings rabbits, and locks the gate against the Ditchers. Cannot walk until the burns are waxed. Now wants the river turned back.
clues:
  - {tells: person, at: [pond], glance: "A surveyor's **boot** lies at its edge, without a sole.", text: "**Boot:** Its owner was dragged from here towards <barn>, by the collar. There is no blood."}
  - {tells: danger, text: "**Spade:** Branded with <farmer>'s name. The culvert would take some of the water to the Ditchers' low meadows. Dug out, in ten minutes, it puts off every later event by three hours."}
  - {tells: bargain, text: "**Drag marks:** <villain> went into the surge three times, too late for the cubs. The pack will trust whoever is seen to brave it for one of them."}
rule:
  tested: {at: [pond], glance: "A gold **chain** shines in a black ring on the bank.", details: ["**Chain:** It is worth <worth modest>, and is snagged in a crack. Pulling it free lets out a spout of water (<harm serious>, or none to the waxed)."]}
countdown:
  - {when: After three hours, text: "The Ditchers set traps across the road at <entrance>."}
  - {when: After eight hours, text: "A crack opens at <smithy>, and a yearling is caught in the ring. It will last one surge."}
  - {when: After sixteen hours, text: "Every ring spreads, and the one in <barn> takes in the floor. <diver> will last two surges."}
  - {when: After a day, text: "The rings join, and the water stays. <villain> leaves <lair>, and leads <band> to <town>."}
scenes:
  - at: [meeting]
    glance: "Paw **prints** swerve round a dry crack."
    details: ["**Prints:** It will surge within the hour."]
  - at: [rest]
    glance: "A **coat** has been chewed into a nest."
    details: ["**Coat:** It smells of the werewolf, and its wearer is let by once."]
  - at: [food]
    glance: "A **rabbit** lies half in a black ring."
    details: ["**Rabbit:** That half is bones."]
  - at: [work]
    glance: "A **sled** of clay has been left here."
    details: ["**Sled:** The Ditchers will be back for it in ten minutes."]
  - at: [records]
    glance: "A **notice** tells the villagers to leave."
    details: ["**Notice:** Every household but one has signed."]
