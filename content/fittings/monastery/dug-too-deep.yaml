occupants: [undead]
brings_band: true
was: <site-name> stands on a hill, four miles from <town>. Its vows say nothing about ending at death, so the brethren have carried on. They take in the district's restless dead as novices, and trouble nobody.
wrong: Last month they ran out of shelves, dug to enlarge the ossuary, and broke through a wall that had been built from the other side.
now: <villain>, which had lain quiet behind it, is awake. It is blind, it cannot bear the ring of metal, and its touch turns things to stone. The brethren have stopped their bell, but it has begun to hear those of <town>.
hook: The bell of <site-name> has stopped, and those of <town> hum by themselves. <scholar> went up six days ago, to ask about an old tale of a giant and a stopper. <patron> offers <worth rich> to have the scholar back and the humming ended.
way_in: The path is worn by feet going up, and hardly at all by feet coming down. The knocker has been tied in a sock.
throughout: Bare stone, unheated and unlit. It smells of dust and wax, and a cough is heard two rooms away.
bounds: The windows are leaded, and breaking one is loud ringing. The outer wall of <cloister> takes <check climb>, and the dead meet any climber with rags. The kitchen and refectory fell down long ago, and were not missed.
zones:
  The outer court: For guests and the sick, and little needed until now.
  The enclosure: Where the dead keep their hours, in dumb show.
  The undercroft: Given up since the digging.
routine:
  - Some forty dead go between <sleep> and <church> seven times a day, with rags round their joints. Their vows forbid them to leave. They hope to rise on the Last Day, and fear that stone will not.
  - Several went down for the stopper, but the dead all creak or rattle, and the Listener brushed them as they fled. These, the Hushed, are nursed in <nest>. They have had their first real rest, and wish to share it.
  - The Listener stays in <lair>, learning the town's bells. Loud ringing fetches it in ten minutes, from the undercroft always and from above 1 time in 6. Once all is quiet, it goes back to its lesson.
without: [Church mouse, Gargoyle, Abbey bee, Late brother, Night bell, Humility beam, Hollow grave, Poor box, Book of hours, Silver chalice, Blank indulgences, Amber beads, Deed to a vineyard, Night slippers, Hand bell, Vow ring, Anchorhold, Reliquary, Founder's tomb, Penitent's cell]
rooms:
  - name: Porter's lodge
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {name: spoon, at: right}
    looks:
      - glance: "A bench is heaped with **grave clothes**, torn into strips. A slate says WELCOME, and under it, HUSH."
        details:
          - "**Grave clothes:** Enough to muffle every buckle and blade. Drawing a weapon then takes a round."
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    suits: []
    drawn:
      - {mark: well, at: middle}
      - {name: pear tree, mark: plants, count: 1, beside: well, size: 1.5}
      - {name: goat, mark: statue, at: near-left}
    looks:
      - glance: "A pear tree drops its fruit round a well. A **goat** stands here, turned to stone in mid mouthful."
        details:
          - "**Goat:** It wore a bell. Its kid, which did not, bolts a minute before the Listener comes near, and will follow a pear."
        marks: [well]
  - id: guest
    name: Guest hall
    adjoins: [Almonry court]
    dead_end: true
    size: [medium]
    suits: [captives]
    drawn:
      - {mark: bed, at: far-left}
      - {mark: table, count: 1, beside: bed}
      - {mark: cots, count: 2, at: right}
    looks:
      - glance: "Mattresses have been nailed over the windows. A **dish** of pears stands by the bed."
        details:
          - "**Dish:** Silver (<worth modest>), and sewn into a bag. The brethren remember that guests eat, but not what else."
        marks: [bed, table]
  - id: nest
    name: Infirmary
    adjoins: [Almonry court]
    zone: The outer court
    size: [medium, large]
    suits: []
    ways:
      - {to: Cloister, text: sickroom door}
    dead_end: false
    drawn:
      - {name: felt, outline: barrier, at: middle, size: 4}
      - {mark: cots, count: 5, at: far}
      - {name: sack, mark: sacks, count: 1, at: near-left}
    looks:
      - glance: "Ancient **felt** from the digging has been pegged up round the cots, to spare the patients."
        details:
          - "**Felt:** It smothers any sound made behind it, even a fight."
        marks: [cots]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    drawn:
      - {outline: dotted, at: middle, size: [5.6, 5.6]}
      - {mark: pillars, count: 4, upon: dotted, at: corners}
      - {mark: pillars, count: 2, upon: dotted, at: near}
      - {mark: pillars, count: 2, upon: dotted, at: far}
      - {mark: pillars, count: 2, upon: dotted, at: left}
      - {mark: pillars, count: 2, upon: dotted, at: right}
    looks:
      - glance: "A **path of sacking** has been laid round the walks. Finger bones lie where they fell, since stooping creaks."
        details:
          - "**Path of sacking:** It gives <edge> to sneak. Any skeleton will do a small favour for a bone returned."
        marks: [pillars]
  - id: church
    name: Church
    adjoins: [Cloister]
    suits: [eat]
    drawn:
      - {mark: altar, at: right}
      - {name: plate, beside: altar}
      - {mark: pews, count: 10, at: two-rows, size: 1.7}
    looks:
      - glance: "Thirty old **skeletons** fill the choir stalls, mouthing. The altar **plate** has been bedded in straw."
        details:
          - "**Skeletons:** Too frail to fight. They take ten minutes to file out."
          - "**Plate:** Six gilt cups (<worth rich>), which would ring beautifully. They would be lent, to be thrown."
        marks: [altar, pews]
  - name: Dormitory
    adjoins: [Cloister]
    suits: [sleep]
    ways:
      - {to: Church, text: night door}
    dead_end: false
    drawn:
      - {mark: cots, count: 15, at: walls}
    looks:
      - glance: "The dead have moved up here from the ossuary. Each **cot** takes three, packed in wool."
        details:
          - "**Cot:** One is kept empty, for the two diggers."
        marks: [cots]
  - id: tower
    name: Bell tower
    adjoins: [Church]
    suits: []
    drawn:
      - {mark: bell, at: middle}
      - {name: rope, mark: rope, beside: bell}
    looks:
      - glance: "The great **bell** has no clapper."
        details:
          - "**Bell:** <leader> has hidden the clapper, and would lend it once the brethren were out of the way. Nothing else sounds the full note."
        marks: [bell]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Cloister]
    suits: []
    drawn:
      - {name: lamps, outline: dotted, at: middle, size: [4, 4], trap: true}
      - {mark: pillars, count: 8, at: two-rows}
    looks:
      - glance: "Long grey **handprints** run along the pillars, as high as the vault."
        details:
          - "**Handprints:** The Listener came this way for the goat, and went back. They lead to <breach>."
        marks: [pillars]
  - id: bones
    name: Ossuary
    adjoins: [Pilgrims' aisle]
    size: [medium]
    suits: []
    ways:
      - {to: Church, kind: shaft, text: bone shaft, note: 'It has footholds, and an iron grating on top. Lifting that without a clang takes <check sneak>, and the Listener would not fit.'}
    drawn:
      - {mark: niches, at: walls}
    looks:
      - glance: "The **niches** are empty. Each has several names, and a rota."
        details:
          - "**Niches:** One person can lie in each, out of the Listener's reach."
        marks: [niches]
  - id: breach
    name: Breach
    adjoins: [Ossuary]
    zone: The undercroft
    size: [medium]
    suits: []
    walls: cave
    door: {kind: open, text: newly dug gap}
    drawn:
      - {name: fallen blocks, mark: rubble, count: 2, toward: lair}
      - {name: diggers, mark: statue, count: 2, at: middle}
    looks:
      - glance: "The digging has bared a **wall** of six-sided blocks, with a hole knocked in it. **Stone diggers** crouch here, with picks raised."
        details:
          - "**Wall:** It was packed with felt, since taken upstairs. With that, it could be mended in an hour, by quiet hands."
          - "**Stone diggers:** Two skeletons in habits, now granite."
        marks: [rubble, statue]
lair:
  zone: The undercroft
  shape: round
  drawn:
    - {name: hollow, outline: round, at: far, size: 2.6}
    - {name: stopper, mark: statue, beside: hollow, at: near}
    - {mark: statue, count: 19, at: everywhere, size: 0.5}
  looks:
    - glance: The walls curl inward like a shell. **Stone figures** of a forgotten people stand about, most with a finger to their lips.
      details: ["**Stone figures:** Builders, who stayed inside to stop its ear, and failed. Their friends walled it up. They give cover."]
      marks: [statue]
layout:
  rooms:
    Porter's lodge: [18, 29, 5, 3]
    Almonry court: [17, 23, 6, 6]
    Guest hall: [23, 23, 4, 6]
    Infirmary: [11, 23, 6, 6]
    Cloister: [14, 15, 8, 8]
    Dormitory: [22, 15, 5, 8]
    Church: [14, 10, 13, 5]
    Bell tower: [10, 10, 4, 5]
    Pilgrims' aisle: [14, 12, 10, 4]
    Ossuary: [24, 10, 6, 5]
    Breach: [24, 15, 5, 4]
    Hall of the ear: [22, 19, 9, 9]
  doors: {Pilgrims' aisle: [14, 15], Ossuary: [24, 13], Breach: [26, 15], Hall of the ear: [26, 19], Cloister: [18, 22]}
works:
  - from: Bell tower
    to: Hall of the ear
    by: ""
    cause: "**Rope:** With the clapper in, one stroke always fetches the Listener from <there>. It takes ten minutes, and silences whatever rattles on the way."
    effect: "**Hollow:** The Listener lies in it. The bell in <there> would empty it for half an hour."
  - from: Church
    to: Ossuary
    by: ""
    cause: "**Grating:** Those resting in <there> heard the service through it. A cup dropped down the shaft would ring there."
    effect: "**Shaft:** It comes down from <there>, and carries a whisper either way."
lock:
  door: padded door
  key: Guest master's key
  text: It is wooden, and makes no noise.
  force: It gives to <check force>, and the scholar shouts, COME IN.
  to: [guest]
  at: [entrance]
  found: on the porter's peg
traps: []
villain:
  special: It finds only those who ring, clink, rattle or shout. Whoever it touches must make <save stiffen> or lose the use of a limb to stone, until it sleeps.
  doing: ["**The Listener** lies with its head against the wall, humming the note of a distant bell."]
people:
  - id: scholar
    where: guest
    seen: "**<scholar>** is eating a pear, with loathing."
    text: "Is deaf from a life among bells, can only shout, and would not go away, so was shut in here. Lends a tuning fork: struck and thrown, it keeps the Listener busy for three rounds."
  - id: prophet
    role: once the bell ringer, now half stone, who leads the Hushed
    text: Has been awake for three hundred years, and now one side is asleep. Wants that for all the brethren, and will see to them first, before going down for the rest of it.
factions:
  - name: The Hushed
    wants: rest in stone, for the whole house
    offers: felt shoes, for a promise to leave the stopper alone
    next_move: They go round collecting spoons.
    view: They are so tired. They will thank us.
    creature:
      look: Dead brethren, stone in patches, bound in rags.
      wandering: 1d3+1 **hushed ones**, asking in whispers for spoons.
band:
  at: [church]
  seen: "**<leader>**, the head of the house, is conducting a hymn without a sound."
  talk: Whispers. Ordered the digging, and does penance for it. Thinks that the Hushed are merely ill.
  fights: Smothers with a cope, and dives to catch any dropped weapon.
  alarm: A cord is tugged, tied to a toe in <sleep>. In five minutes those there come, on tiptoe.
  wants: the diggers back, and their bell again
  offers: the scholar, and a blessing, to anyone with flesh to muffle their bones
  next_move: They send to ask whether the party would mind hurrying.
  view: Our poor sick. They have been so helpful with the cutlery.
  orders:
  posts:
    watch:
      who: [Skeleton]
      doing: winding rag round each other's knees
      text: They pass whoever lets them bind all metal, and sit on anyone who shouts.
    sleep:
      who: [Zombie]
      doing: lying awake, as always
      text: The novices. They have seen the Hushed pacing out this room, and wonder why.
  wandering: ["going to prayers, a step at a time", holding a loose jaw shut, taking pears to the guest]
rule:
  taught:
    details: ["**Spoon:** The porter hung it up as a lesson. Flick it, and the note dies as it turns to stone. So does the tip of the fingernail."]
  tested:
    at: [aisle]
    glance: Pilgrims' **lamps** hang low on chains, stained grey.
    details: ["**Lamps:** The Listener slides through without a sound. Crawling under takes ten minutes. Going faster needs <check sneak>. Whoever sets one ringing takes <harm serious>, and the Listener is on its way."]
clues:
  - tells: person
    text: "**Notebook:** <scholar> dropped it. Two heel marks lead towards <scholar-room>."
    handout: The hum is an answer. Something under this hill is learning our bells. Query, the old lullaby. Stop the giant's ear, and the stones get up and dance. Here is the porter. I shall say GOOD MORNING.
  - tells: weakness
    at: [breach]
    glance: One fallen **block** is carved.
    text: "**Block:** Something tall bends its ear to a bell, while a small figure creeps up with a plug."
  - tells: bargain
    at: [church]
    glance: Two **hymn books** lie open at empty places.
    text: "**Hymn books:** <leader> turns the pages daily, for the two in <breach>. Any offer to bring them back will be heard."
  - tells: danger
    glance: A padded **sack** is nearly full.
    text: "**Sack:** Spoons, to be laid in a trail and rung, from <aisle> to <sleep>. Emptied anywhere, it would keep the Listener busy for a minute."
scenes:
  - {at: [Kitchen], glance: Iron **pots** have been bedded in straw., details: ["**Pots:** Each one thrown would distract the Listener for a round."]}
  - {at: [Refectory], glance: The tables are laid with **bowls** of dust., details: ["**Bowls:** The Hushed have taken all the spoons, for safety."]}
  - {at: [Chapter house], glance: The last chapter was held in **chalk**., details: ["**Chalk:** It runs, WHO WILL GO DOWN. WE ALL RATTLE. PRAY FOR SOMEBODY FAT."]}
  - {at: [Scriptorium], glance: A **plan** of the new ossuary is pinned out., details: ["**Plan:** It shows the way to <breach>, and a note, Sounds hollow, less to dig."]}
  - {at: [Holy well], glance: Fine **ripples** stand on the water., details: ["**Ripples:** They go flat when the Listener leaves <lair>. A cupful does the same."]}
rumours:
  - {text: "The brethren are all dead, and perfectly civil.", truth: true}
  - {text: "Somebody was heard shouting GOOD MORNING on the hill, six days ago, and then not.", truth: true}
  - {text: "Until last month they had not missed a bell in four hundred years.", truth: true}
  - {text: "The oldest local lullaby is about stopping a giant's ear.", truth: true}
  - {text: "Cold iron, beaten loudly, drives the thing off.", truth: false}
  - {text: "The brethren have eaten <scholar>.", truth: false}
countdown:
  - {when: After two hours, text: "The Hushed ask the party for their buckles, in <cloister>, and do not take no."}
  - {when: After six hours, text: "<scholar> pulls down a mattress in <guest>, and starts to shout for help."}
  - {when: After twelve hours, text: "The Hushed lead the Listener to <sleep>, unless they have lost their sack. Everyone there is stone."}
  - {when: After a day, text: "The Listener learns the last bell, leaves <lair>, and starts for <town>."}
endings:
  - "**Stop its ear.** It sleeps, and all who were stone recover. The Hushed never forgive it. The builders, twenty living people with no known language, must be fed on something besides pears."
  - "**Wall it in, with the felt.** The humming stops for a generation. The diggers stay stone, and the brethren ring no bell again."
  - "**Kill it.** Its last cry cracks every bell in <town>, and whatever is stone stays so. The reward goes on new bells."
