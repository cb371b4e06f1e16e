name: The porters' strike
about: Three hundred clay porters have stopped work to think, and their owners have sent for a hammer.
themes: [city]
site: district

creatures:
  - name: Shopper
    plural: Shoppers
    at: [Tenement, Fountain]
    number: 1d3+1
    level: 0
    role: bystander
    attack: dropped parcel
    like: Commoner
    look: Residents who have not carried anything for years, and are doing it wrong.
    wants: [a hand with the coal]
    special: They believe what they see. Shown a clay man washed, they tell the whole ward in an hour.
    doing:
      - <count> **shoppers** are rolling one sack of flour between them.
      - <count> **shoppers** are resting, and discovering their backs.
    wandering: 1d3+1 **shoppers**, with a wardrobe, stuck.
  - name: Owners' clerk
    at: [Bathhouse, Apothecary]
    level: 0
    role: bystander
    attack: ruler
    like: Commoner
    look: Inky, with a stepladder and a bandaged hand.
    wants: [to get a slip into just one porter]
    special: Has been trying all week, with jokes, pepper and a crowbar. Carries twenty slips that say CARRY, and a pencil.
    doing:
      - An **owners' clerk** is practising a yawn, in the hope that it is catching.
    wandering: An **owners' clerk** with a stepladder, stalking a porter.
titles: [Feet of Clay, The Word in the Mouth, All Out]
tags: [trade, craft, wet]
was: For twelve years three hundred clay porters have carried everything in the ward, each obeying a slip of paper in its mouth. Only the first was given a tongue.
wrong: A week ago she was sent to fetch a pen, and to make herself useful. She wrote her own slip, and gave all the others one that says THINK. They have stopped work to do it, and shut their mouths against interruption.
now: If a hearing finds them faulty, they will be ground up, and the potters must replace them free. The owners' expert is <villain>, who has dressed bruisers in clay to start a riot as the proof. It is ten in the morning, and the hearing is at six.
hook: A porter stops the party and holds out a note, with <worth 180> in small coins, found in the road over many years. It asks them to recover <goal>, taken from its friend's mouth. <factor> will vouch for it.
failure: The hearing takes four minutes, and the hammers begin at once. For years afterwards, the ward's new bricks are heard to sigh.
villain:
  name: The Knocker
  unique: true
  level: 5
  role: skirmisher
  armour: light
  attack: little hammer
  look: A small, tidy man with a tuning fork and a muffler, who can find the flaw in anything.
  wants: ["three hundred porters, by weight"]
  special: After a round spent listening, his next hit shatters a shield, a breastplate or a porter. Any loud, steady noise leaves him helpless to do it.
  doing:
    - "**The Knocker** is tapping things and listening to them, sadly."
    - "**The Knocker** is pressing his ear to a brick, and telling it that it will not be long."
goal:
  name: The first slip
  text: In his hatband, since he destroys nothing until he has found its flaw. He has told the court that it crumbled. It says, in square letters, Do what you think best. With it she can speak for herself at <hearing>.
throughout: Everything that can be is made of the ward's red clay, and most of it is kept corked. Hardly anything heavy has been moved for a week. It is very quiet without the footsteps.
way_in: Loaded wagons are drawn up along the street, with nobody to empty them.
zones:
  The high street: Where loads were landed, weighed and sold, until the strike.
  The trades: The potters' shops, and the office that ran the porters.
  The back courts: Where the porters were made, and where they are to be unmade.
routine:
  - The porters stand about the ward, and stroll when it helps them think. So far they have concluded that violence is wrong, and that running away would be theft. So they cannot rescue their friend, who went quietly when the court gave her to <villain> to examine. He sleeps beside her in <lair>.
  - The ward carries its own shopping, and is losing patience. The owners would sooner have a new set than say please, but breaking a porter without the court's leave voids the potters' guarantee. The potters would like the strikers to win, but the owners are their landlords.
  - The Clay Men were hired three days ago, as watchmen for <pit>. They sleep and rehearse there, and most are out trying short walks.
without: [Tannery, Burnt house, Pigeon loft, Watch house, Pawnshop, Gaming house, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The ward is walled down to the river, whose bank is sheer except at <stairs>. The roofs are loose red tile, and cannot be crossed quietly. Climbing the fence round <pit> and <lair> needs <check climb>, and a failure brings all the Clay Men.
layout:
  rooms:
    gate: [37, 86, 11, 5]
    market: [31, 63, 22, 17]
    hearing: [17, 66, 14, 10]
    quay: [57, 62, 15, 12]
    tavern: [59, 74, 10, 10]
    stairs: [76, 62, 8, 12]
    row: [46, 43, 5, 20]
    slips: [39, 50, 7, 7]
    kilns: [46, 29, 24, 11]
    hammers: [54, 16, 15, 10]
    pit: [24, 30, 12, 9]
    Grinding shed: [23, 17, 14, 9]
  lines:
    - {kind: river, through: [[84, 0], [87, 30], [86, 66], [88, 99]], width: 9}
    - {kind: wall, through: [[84, 88], [22, 88], [12, 78], [12, 10], [81, 10]]}
    - {kind: fence, round: [hammers]}
    - {kind: fence, round: [pit, Grinding shed]}
    - {kind: lane, through: [stairs, [77, 37], kilns], name: Coal lane}
rooms:
  - id: gate
    name: Goods gate
    aka: [Gate]
    entrance: true
    looks:
      - glance: A week's freight is piled up here. The **toll-keeper** has made a path through it, and is setting out a chair.
        details: ["**Toll-keeper:** The chair is for the magistrate, whom the owners have invited to view the freight at two. They have also invited a nun."]
        props: {cover: the freight, perch: the gate tower}
        marks: [gatehouse]
  - id: market
    name: Stalled market
    aka: [Market square]
    zone: The high street
    adjoins: [Goods gate]
    looks:
      - glance: The stallholders are selling whatever they can lift, round a **pump** with no handle.
        details: ["**Pump:** Its hose is for washing down porters, and would ruin a false one. The Knocker has had the handle locked in <hammers>, for today."]
        props: {surface: the stalls, water: the pump trough}
        marks: [market, well]
  - id: quay
    name: Porters' stand
    aka: [Carriers' yard]
    zone: The high street
    adjoins: [Stalled market]
    door: {kind: street, text: deeply trodden street}
    looks:
      - glance: Porters waited here for orders, and their committee meets here now. One is still holding up a neighbour's **balcony**, with a family on it.
        details: ["**Balcony:** The porter was told to, nine years ago. It is on strike like the rest, and has written that it is only leaning. If the balcony were propped, it would come along and stand wherever it is asked."]
        props: {cover: the piled loads, post: a porter's leg}
        facts: [outdoors]
        marks: [square]
  - id: tavern
    name: Old porters' tavern
    aka: [Tavern]
    zone: The high street
    adjoins: [Porters' stand]
    dead_end: true
    looks:
      - glance: The **old men** who carried before the clay sit under their shoulder pads, refusing to break the strike.
        details: ["**Old men:** They are proud that their sons have found work as watchmen. No Clay Man would go on with his father looking."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: stairs
    name: Wharf
    aka: [Water stairs]
    entrance: false
    zone: The high street
    adjoins: [Porters' stand]
    door: {kind: street, text: street of unclaimed bales}
    ways:
      - {to: kilns, kind: lane, text: coal lane, note: A week's coal is heaped across it. Scrambling over adds ten minutes.}
    looks:
      - glance: The bargemen have dumped a week's cargo here, and gone. A **porter** stands at the edge, and looks downstream.
        details: ["**Porter:** For a traveller's account of where the river goes, it will bring a full cask anywhere, and kindly wash whoever is pointed out. It does not regard that as work."]
        props: {water: the river, post: a mooring post}
        facts: [outdoors]
        marks: [crates]
  - id: row
    name: Potters' row
    aka: [Shop row]
    zone: The trades
    adjoins: [Stalled market]
    looks:
      - glance: Red crockery is stacked outside every shop. The **potters** are working out the cost of three hundred porters, again.
        details: ["**Potters:** It would ruin them. They dare not be seen to help, but will lose any pot that the party need, and leave <worth modest> in one if the case is won."]
        props: {shelving: the pot racks, small-things: the jugs}
        marks: [street]
  - id: slips
    name: Slip office
    aka: [Printer's shop]
    zone: The trades
    adjoins: [Potters' row]
    looks:
      - glance: Pigeonholes hold every order ever given. A **press** stands ready, with CARRY set up in type.
        details: ["**Press:** It prints three hundred slips in an hour. The porters would open their mouths for their friend's own words, if Number Ninety vouched for them."]
        props: {shelving: the pigeonholes, surface: the press}
        marks: [shop]
  - id: hearing
    name: Weigh-house
    aka: [Guildhall]
    zone: The high street
    adjoins: [Stalled market]
    looks:
      - glance: Disputes over goods are settled here. Benches have been set out, facing the great **scales**.
        details: ["**Scales:** By the ward's charter, whatever objects to being weighed is a person, and so are all its kind. It must do so aloud, with nobody else's writing in its mouth. The first porter is to be put on them at six."]
        props: {surface: the benches, perch: the beam of the scales}
        marks: [hall]
  - id: kilns
    name: Kiln court
    aka: [Alley]
    zone: The back courts
    adjoins: [Potters' row]
    door: {kind: lane, text: lane paved with shards}
    looks:
      - glance: The kiln that fired the porters is cold, for want of anyone to bring coal. Spoiled **heads** are stacked about.
        details: ["**Heads:** Hollow, and each fits over a person's. Twenty have gone lately. They obey a slip, even while being worn."]
        props: {container: the cold kiln, cover: the kiln}
        marks: [square, kiln]
  - id: pit
    name: Clay pit
    zone: The back courts
    adjoins: [Kiln court]
    door: {kind: lane, text: sticky red lane}
    looks:
      - glance: A new fence hides the diggings. Inside, twenty pairs of trousers hang on a **drying rack**, among stilts and tubs of wet clay.
        details: ["**Drying rack:** Stilts, a head, a dip and ten minutes here make anyone a passable porter, until wetted. The Clay Men turn back all callers for <lair>, but have never learnt to tell each other apart."]
        props: {water: the tubs, post: the drying rack}
        facts: [outdoors]
        marks: [pit]
  - id: hammers
    name: Owners' store
    aka: [Warehouse]
    zone: The back courts
    adjoins: [Kiln court]
    looks:
      - glance: New **sledgehammers** stand in racks, with a pump handle and a **pay chest**.
        details:
          - "**Sledgehammers:** For the day labourers who come after the verdict. Without them, the breaking waits three days."
          - "**Pay chest:** It holds one bag, the Knocker's (<worth rich>). Nothing has been put by for watchmen."
        props: {shelving: the racks, container: the empty crates}
        marks: [barn]
lair:
  name: Grinding shed
  zone: The back courts
  adjoins: [Clay pit]
  dead_end: true
  door: {kind: lane, text: path of red dust}
  looks:
    - glance: Spoiled pots are ground down here, under a great **millstone**. One **porter** stands quite still, with her mouth open and empty.
      details:
        - "**Millstone:** Stopped, while he listens to her. Two people can push it round. It makes a great din, and crushes for <harm deadly>."
        - "**Porter:** The first. She weighs half a ton, and obeys any slip. With her own, she declines to fight, and puts the Knocker on a high shelf, for his own safety."
      props: {cover: the millstone, shelving: the high shelves}
      marks: [barn]
works:
  - {from: Clay pit, to: Grinding shed, by: "", cause: "**Clay mill:** It squeals, and the Knocker has forbidden its use. One person can turn it, and it is heard in <there>.", effect: "**Squealing:** While the clay mill turns at <there>, he cannot listen to anything. After three rounds he goes to complain."}
  - {from: Porters' stand, to: Old porters' tavern, by: "", cause: "**Hiring bell:** Not rung for twelve years. It would be heard in <there>.", effect: "**Habit:** At the hiring bell from <there>, the old men turn out, and follow the ringer anywhere."}
lock:
  door: store gate
  key: Store key
  text: All the owners were sent one. <factor> has not had the heart to go and look.
  force: An axe takes ten minutes. A porter could lift it off its hinges, but has decided that this is burglary.
  to: [hammers]
  at: [factor]
  found: on <factor>'s desk
people:
  - {id: factor, role: the one owner who is on their side, where: slips, seen: "**<factor>** is reading old orders, and wincing.", text: "Sent the first porter for the pen, and knew what might come of it. Owns forty, and will be ruined if they win. Heard a porter sneeze at <pit>, but the magistrate wants more than that."}
  - {id: delegate, name: Number Ninety, role: who writes for the Standing Committee, where: quay, seen: "**Number Ninety**, with a soap advertisement on its chest, is holding a very small pencil.", text: "Never saw what their friend wrote for herself, and will not guess, since one porter tried BE FREE, and had to be fetched off a roof. Asks the party not to hurt anybody."}
  - {id: ganger, name: Hod Garrity, role: who leads the Clay Men, where: pit, seen: "**<ganger>**, red to the neck, is giving notes: walk stiffly, overturn a cart, frighten a nun, on no account sneeze.", text: "Has been promised the porters' jobs for all twenty of them, and knows nothing of the guarantee. They are to stay in costume, and stand among the real ones, until they are paid."}
  - {id: magistrate, role: who will hear the case, where: hearing, seen: "**<magistrate>** is testing the weights.", text: "Honest, and has had no coal for a week. Has read the porters' notes, but holds that they only obey a slip. Idleness is no fault in law, but one act of violence would be. Only the scales can make them people."}
factions:
  - name: The Standing Committee
    creature:
      name: Striking porter
      plural: Striking porters
      number: 1d2+1
      level: 4
      being: construct
      size: large
      moves: [slow]
      attack: slow shove
      look: Seven feet of terracotta, with advertisements on it.
      special: They will not hit back, or take an order. They write notes, and may do a favour if asked.
      doing:
        - <count> **striking porters** are passing round a sheet of paper.
        - <count> **striking porters** stand looking at their own empty hands.
      wandering: 1d2+1 **striking porters**, going for a walk, to see what it is like.
    leader: delegate
    wants: to be asked
    offers: to stand in anybody's way
    next_move: They line up in rows, to make the counting easier.
    views: {The Clay Men: THEY ARE NOT VERY LIKE US. WE DID NOT LIKE TO SAY.}
    signs:
      - A load has been set down here, very gently.
      - Two deep footprints show where someone stood for a week.
      - The alphabet has been practised on a wall.
  - name: The Clay Men
    creature:
      name: Clay man
      plural: Clay men
      number: 1d4+1
      level: 2
      attack: pick handle
      look: Bruisers on short stilts, dipped in red clay, and itching.
      special: They pass for porters until they are wetted, or hit hard enough to swear.
      doing:
        - <count> **clay men** are practising a stiff walk.
        - <count> **clay men** are posting a pie into each other's heads.
      wandering: 1d4+1 **clay men**, lurching, and saying "Grr".
    leader: ganger
    wants: "their fathers' jobs, and a wash"
    offers: "a confession, if they learn how they are to be paid"
    next_move: They rehearse, on a fruit stall.
    views: {The Standing Committee: "It is the way they look at you, sort of sorry."}
    signs:
      - Flakes of dried clay lie about, with hairs in them.
      - DOWN WITH PEEPLE is daubed on a wall.
      - A terracotta handprint on <post> has a fingerprint in it.
rule:
  text: Anything fired from the ward's red clay obeys a written slip put in its mouth, as well as it can. With none, it is only a pot. Jugs and chimney pots have mouths.
  taught:
    at: [market]
    glance: A red **jug** is hopping along with somebody's milk.
    details: ["**Jug:** Its slip says GO HOME. Since the strike everyone is trying this, and small boys with pencils are changing the slips. Hence the corks."]
  tested:
    at: [kilns]
    glance: Uncorked **chimney pots** lean overhead, each with a corner of paper showing.
    details: ["**Chimney pots:** The Knocker likes quiet, and his slips say FALL ON WHOEVER WHISTLES, SINGS OR SHOUTS (<save dodge>, or <harm serious>). The neighbours whisper, and point upwards."]
  usable: "**His muffler:** After thirty years of breathing the dust he is partly pot, and keeps his mouth covered. A slip pushed into it commands him for one round."
scenes:
  - at: [Temple]
    glance: A **nun** is teaching two porters joined-up writing.
    details: ["**Nun:** She has been asked, by a gentleman, to be at <entrance> at two. Warned why, she brings a bucket of water and refuses to be frightened."]
  - at: [Bathhouse]
    glance: The attendant is digging red clay out of the **drain**.
    details: ["**Drain:** The watchmen from <pit> have blocked it three nights running, washing behind their ears. The attendant would tell <magistrate>."]
  - at: [Apothecary]
    glance: The apothecary has sold out of itch cream, and is making up a parcel of **ear wool**.
    details: ["**Ear wool:** The Knocker's, and overdue. Whoever takes it to <lair> is let by, but should keep the wool."]
  - at: [Playhouse]
    glance: The leading actor is sponging red clay off the **boards**.
    details: ["**Boards:** One big man was coached here in lurching, to teach the rest. The actor is unpaid, and knows the cue that makes them all say Grr."]
  - at: [Tenement]
    glance: A **porter** is carrying an old woman upstairs.
    details: ["**Porter:** She said please, and it thought about it. She would tell <magistrate> how that was managed."]
  - at: [Paupers' ground]
    glance: Porters have laid out the **shards** of those broken in service, in order.
    details: ["**Shards:** Each has been given a name. Shown this, any of the Clay Men must make <morale>."]
signs:
  faint: [A week's deliveries are heaped against <cover>., Two gentlemen have given up trying to carry one parcel., A piano has been left halfway to somewhere.]
  plain: [Fine red dust has settled on <surface>., A chalk ring marks a hairline crack in <post>., A new hammer has been tried on a flowerpot.]
  strong: [One pure note hangs in the air., A clay ear lies in two clean halves., A drift of red dust is trying to lift a straw.]
clues:
  - tells: truth
    at: [entrance]
    glance: A sheet of **paper** is weighted with a brick.
    text: "**Paper:** The strikers' whole demands. The owners have answered it with a hearing, at <hearing>."
    handout: WE HAVE NOT BROKEN ANYTHING. WE WOULD LIKE TO CARRY THINGS BECAUSE WE ARE ASKED. WE WOULD LIKE TO SEE WHERE THE RIVER GOES. WE CAN WAIT. WE ARE GOOD AT IT.
  - tells: weakness
    at: [hearing]
    glance: The **clock** has been stuffed with a cushion.
    text: "**Clock:** The Knocker asked for this. It struck twelve while he was showing the court how he cracks an anvil, and he hit his own thumb, and wept."
  - tells: where
    at: [slips]
    glance: A **blotter** has been framed.
    text: "**Blotter:** The first porter used it on her own slip, before she was taken to <lair>. There are five words, all smudged but the last, which is BEST."
  - tells: bargain
    at: [hammers]
    glance: The **sacks** for the pieces are numbered up to 320.
    text: "**Sacks:** There are three hundred porters. The last twenty sacks have been tarred, against leaks. <ganger> can count."
rumours:
  - {text: The porters mean to bake us and see how we like it., truth: false}
  - {text: One of the porters was seen eating a pie., truth: true}
  - {text: "The porters have been out for a week, and have not hurt anyone.", truth: true}
  - {text: There is a ruby in the head of each., truth: false}
  - {text: The owners' expert winces when anybody whistles., truth: true}
  - {text: The first one wrote only five words for herself., truth: true}
countdown:
  - {when: At noon, text: "The Knocker calls at <quay> for half an hour, and breaks one porter, which the court allows as a sample."}
  - {when: At two, text: "The Clay Men leave two on guard at <pit>, and riot from <entrance> to <market>. A nun is frightened."}
  - {when: At four, text: "The other owners bring a writ to <slips>, and take away the type."}
  - {when: At six, text: "The Knocker walks the first porter to <hearing> with a slip of his own, and takes it out. Nothing objects."}
endings:
  - "**Let her speak.** The porters are people. A third of them walk off to see where the river goes, and bread doubles in price."
  - "**Copy the slip, and skip the hearing.** Three hundred do what they think best, and cannot be stopped. Other cities smash theirs that week."
  - "**Wash the rioters in public.** No fault is found, and the owners are fined. The porters are still goods, but agree to work for slips that say PLEASE."
