name: The porters' strike
about: Three hundred clay porters have stopped work to think, and their owners have sent for a hammer.
themes: [city]
site: district

creatures:
  - name: Shopper
    plural: Shoppers
    at: [Stalled market, Tenement]
    number: 1d3+1
    level: 0
    role: bystander
    attack: dropped parcel
    like: Commoner
    look: Residents who have never carried anything before, and are doing it wrong.
    wants: [a hand with the coal]
    special: They believe what they see. Shown a clay man washed, they tell the whole ward in an hour.
    doing:
      - <count> **shoppers** are rolling one sack of flour between them.
      - <count> **shoppers** are resting, and discovering their backs.
    wandering: 1d3+1 **shoppers**, with a wardrobe, stuck.
titles: [Feet of Clay, The Word in the Mouth, All Out]
tags: [trade, craft, wet]
was: Three hundred clay porters carried everything in the ward, each obeying a slip of paper in its mouth.
wrong: One was sent to fetch a pen, with no further instructions. She wrote her own slip, and drew out everyone else's, and they have stopped work to think.
now: The owners have sent in <villain>, who wants every porter ground to dust before the idea spreads, and has dressed bruisers in clay to start a riot as the excuse. The hearing is in eight hours.
hook: A porter stops the party and holds out a note, with <worth 180> in small coins, found in the road over many years. It asks them to recover <goal>, taken from its friend's mouth. <factor> will vouch for it.
failure: The hearing takes four minutes, and the hammers begin at once. For years afterwards, the ward's new bricks are heard to sigh.
villain:
  name: The Knocker
  unique: true
  level: 5
  role: skirmisher
  armour: light
  attack: little hammer
  look: A small, tidy potter with a tuning fork, who can find the flaw in anything.
  wants: ["three hundred porters, by weight"]
  special: After a round spent listening, his next hit shatters a shield, a breastplate or a porter. Any loud, steady noise leaves him helpless to do it.
  doing:
    - "**The Knocker** is tapping things and listening to them, sadly."
    - "**The Knocker** is pressing his ear to a brick, and telling it that it will not be long."
goal:
  name: The first slip
  text: In his hatband, since he destroys nothing until he has found its flaw. It says, in square letters, Do what you think best. Back in the first porter's mouth, it lets her speak at <hearing>. A copy frees any porter for good, but only words that it thought of itself give a voice.
throughout: Everything that can be is made of the ward's red clay, down to the jugs and chimney pots. Nothing has been delivered for a week. It is very quiet without the footsteps.
way_in: Loaded wagons are drawn up along the street, with nobody to empty them.
zones:
  The high street: Where loads were picked up, and where the strike began.
  The trades: The owners' offices, and the shops that the porters served.
  The back courts: Where the porters were made, and where they are to be unmade.
routine:
  - The porters stand all over the ward, thinking, and their committee at <quay>. They take no slip except from <slips>, where their friend works. They could take back <goal> in a minute, but they will not lay a hand on anyone.
  - <villain> lives in <lair>, listening to the first porter. He may not begin on the three hundred until the hearing finds them faulty goods.
  - The Clay Men are dipped each morning at <pit>, and scrape down there before going home.
without: [Tannery, Burnt house, Pigeon loft, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Marked crown, Hawker, Neighbour, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Link-boy's lantern, Folding ladder, Set of skeleton keys, Watch house, Pawnshop, Gaming house, Fountain]
rooms:
  - name: Goods gate
    aka: [Gate]
    entrance: true
    looks:
      - glance: A week's freight is piled under the arch. The toll-keeper has made a path through it, past a **summons**.
        details: ["**Summons:** The Owners against Their Goods, at <hearing>. Any person may be heard. The rest must be weighed."]
        props: {cover: the freight, perch: the gate tower}
        marks: [gatehouse, crates]
  - name: Stalled market
    aka: [Market square]
    adjoins: [Goods gate]
    looks:
      - glance: The stallholders are selling whatever they can lift, round a **pump**.
        details: ["**Pump:** It has a hose, for washing down porters, which reaches the whole square. Real ones enjoy it."]
        props: {surface: the stalls, water: the pump trough}
        marks: [market, well]
  - id: quay
    name: Porters' stand
    aka: [Carriers' yard]
    depth: near
    dead_end: false
    adjoins: [Stalled market, Goods gate]
    door: {kind: street, text: deeply trodden street}
    looks:
      - glance: A few dozen porters stand with their loads set down. One is still holding up a **balcony**, with a family on it.
        details: ["**Balcony:** It was told to, nine years ago. It is on strike like the rest, and has written that it is only leaning. With a prop put in, it would come along and help."]
        props: {cover: the piled loads, post: a porter's leg}
        facts: [outdoors]
        marks: [yard, statue, crates]
  - name: Old porters' tavern
    aka: [Tavern]
    adjoins: [Stalled market, Goods gate]
    looks:
      - glance: Old men with bent backs sit under a row of dusty **shoulder pads**.
        details: ["**Shoulder pads:** Theirs, from before the clay. Their sons are the Clay Men, and would drop everything if these fathers were told, and came to look."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - name: Potters' row
    aka: [Shop row]
    adjoins: [Stalled market, Porters' stand]
    looks:
      - glance: Red crockery is stacked outside every shop, with its **mouths** corked.
        details: ["**Mouths:** The potters are nervous of graffiti. They will sell a jug, a pot or a clay whistle for <price 1>, and paper is extra."]
        props: {shelving: the pot racks, small-things: the jugs}
        marks: [street]
  - id: slips
    name: Slip office
    aka: [Printer's shop]
    adjoins: [Potters' row, Stalled market]
    looks:
      - glance: Pigeonholes hold every order ever given. A **press** stands ready, with CARRY set up in type.
        details: ["**Press:** It prints three hundred slips in an hour, of up to five words. The porters would take whatever came from here on trust, because of <factor>."]
        props: {shelving: the pigeonholes, surface: the press}
        marks: [shop, shelves, machinery]
  - id: hearing
    name: Weigh-house
    aka: [Guildhall]
    depth: deep
    adjoins: [Potters' row, Stalled market]
    looks:
      - glance: Benches have been set out for the hearing. The accused is to stand on the great **scales**, as goods.
        details: ["**Scales:** By the ward's charter, whatever can object to being weighed is a person. It must be aloud. Only the first porter has ever spoken, and only with her own slip."]
        props: {surface: the benches, perch: the beam of the scales}
        marks: [hall, benches, dais]
  - id: kilns
    name: Kiln alley
    aka: [Alley]
    adjoins: [Potters' row, Stalled market]
    looks:
      - glance: The kiln that fired the porters stands cold at one side. Spoiled **heads** are stacked by it.
        details: ["**Heads:** Hollow, and each fits over a person's. Given a slip, one will whistle, or keep watch and grind its teeth at whoever comes."]
        props: {container: the cold kiln, cover: the kiln}
        marks: [alley, kiln]
  - id: pit
    name: Clay pit
    zone: The back courts
    adjoins: [Kiln alley, Potters' row]
    door: {kind: lane, text: sticky red lane}
    looks:
      - glance: Twenty suits of clothes hang by a pool of wet clay. A **drying rack** is the right size for men.
        details: ["**Drying rack:** A dip and ten minutes here make anyone a passable porter, until wetted. One of the coats has the owners' pay list in it, signed."]
        props: {water: the pool, post: the drying rack}
        facts: [outdoors]
        marks: [pit, pool, racks]
  - id: hammers
    name: Owners' store
    aka: [Warehouse]
    adjoins: [Kiln alley, Potters' row]
    looks:
      - glance: New **sledgehammers** stand in racks, beside a **pay chest**.
        details:
          - "**Sledgehammers:** The invoice is dated before the hearing was called, which <magistrate> would resent. Without them, the breaking waits three days."
          - "**Pay chest:** The Knocker's fee, <worth rich>. There is nothing in it for the Clay Men."
        props: {shelving: the racks, container: the empty crates}
        marks: [barn, crates]
  - name: Water stairs
    entrance: false
    adjoins: [Stalled market, Goods gate]
    dead_end: true
    looks:
      - glance: Barges wait to be unloaded. A **porter** stands knee deep in the river, looking downstream.
        details: ["**Porter:** Told where the river goes, it is so grateful that it will carry a full cask anywhere, and kindly wash whoever is pointed out."]
        props: {water: the river, post: a mooring post}
        facts: [outdoors]
        marks: [jetty, boat]
lair:
  name: Grinding shed
  adjoins: [Clay pit, Kiln alley]
  dead_end: true
  door: {kind: lane, text: lane of red dust}
  looks:
    - glance: An edge **millstone** stands in a drift of red dust. One **porter** is chained beside it, with her mouth open and empty.
      details:
        - "**Millstone:** Stopped, while he listens to her. Turning, it makes a din in which nothing can be heard, and crushes for <harm deadly>."
        - "**Porter:** The first. With her own slip, she declines to fight, and lifts the Knocker on to a high shelf."
      props: {cover: the millstone, shelving: the high shelves}
      marks: [barn, millstone, statue]
works:
  - {from: Clay pit, to: Grinding shed, cause: "**Mule wheel:** It drives a shaft under the lane to <there>, where the Knocker will not have a mule breathing. The mule is not due until the verdict, but one porter could turn it, if asked.", effect: "**Drive shaft:** Turned from <there>, it starts the millstone. Her chain then winds in, and she has five rounds."}
lock:
  door: tall plank gate
  key: Store key
  text: He is to hand out the hammers after the verdict, and has been told to keep out until then.
  force: An axe takes ten minutes. A porter could lift it off its hinges, but that would count as violence.
  to: [hammers]
  at: [ganger]
  found: in <ganger>'s boot
traps:
  - name: Listening jar
    at: [Owners' store]
    tell: A huge red **jar** stands on the edge of a shelf, with the Knocker's writing showing in its mouth.
    trigger: Speaking. The slip says JUMP AT VOICES.
    effect: Failing <save dodge>, the speaker takes <harm serious>.
    bypass: Keep quiet, and pull out the slip.
people:
  - {id: factor, role: the one owner who is on their side, where: slips, seen: "**<factor>** is reading old orders, and wincing.", text: "Keeps this office, until the others get a writ. Sent the first porter for the pen, and left off the rest on purpose. Owns forty, and will be ruined by winning."}
  - {id: delegate, name: Number Ninety, role: who writes for the Standing Committee, where: quay, seen: "**Number Ninety**, with a soap advertisement on its chest, is holding a very small pencil.", text: "Like the rest, has no slip, and moves by thinking of the first porter, a little less each day. Never saw what she wrote. Asks the party not to hurt anybody."}
  - {id: ganger, name: Hod Garrity, role: who leads the Clay Men, where: pit, seen: "**<ganger>**, red to the neck, is trying out a blank look.", text: "Was a porter until the clay ones came, and has not forgiven it. Has not thought how the hammers will tell his men from the rest."}
  - {id: magistrate, role: who will hear the case, where: hearing, seen: "**<magistrate>** is testing the weights.", text: "Honest, and has had no coal delivered for a week. One act of violence by a porter will settle the matter."}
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
      look: Eight feet of terracotta, with advertisements on it.
      special: They have no slips, and will not hit back. They stand in the way, and write notes.
      doing:
        - <count> **striking porters** are passing round a pencil.
        - <count> **striking porters** stand looking at their own empty hands.
      wandering: 1d2+1 **striking porters**, going for a walk, to see what it is like.
    leader: delegate
    wants: to be asked
    offers: to carry or hold up anything at all
    next_move: They lie down in rows, to make the counting easier.
    views: {The Clay Men: THEY ARE NOT VERY LIKE US.}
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
        - <count> **clay men** are sharing a pie, and cracking round the mouth.
      wandering: 1d4+1 **clay men**, lurching, and saying "Grr".
    leader: ganger
    wants: "their pay, and a wash"
    offers: the time and place of the riot
    next_move: They rehearse, on a fruit stall.
    views: {The Standing Committee: "It is the way they look at you, sort of sorry."}
    signs:
      - Flakes of dried clay lie about, with hairs in them.
      - DOWN WITH PEEPLE is daubed on a wall.
      - A terracotta handprint on <post> has a fingerprint in it.
rule:
  text: Anything made of the ward's red clay obeys a written slip put in its mouth, to the letter. Jugs and chimney pots have mouths.
  taught:
    at: [Stalled market, entrance]
    glance: A red **jug** is tipping itself over a window box, again and again, though it is empty.
    details: ["**Jug:** The slip in it says POUR. It will try any other word, as well as a jug can."]
  tested:
    at: [kilns]
    glance: A row of red **chimney pots** stands on a plank overhead, each with a corner of paper showing.
    details: ["**Chimney pots:** The slips say FALL ON WHOEVER WALKS BELOW (<save dodge>, or <harm serious>), and the porters will be blamed. The Clay Men set them, and skip, and so now do the neighbours. Running and crawling are not walking either."]
  usable: "**His crocks:** A hundred red pots stand round him, uncorked so that he can hear their flaws. A slip that says RING would deafen him. He has also breathed the dust for thirty years, and a slip in his own mouth holds him for a round."
scenes:
  - at: [Temple]
    glance: A **nun** is teaching two porters their letters.
    details: ["**Nun:** She has been asked, by a gentleman, to walk past <entrance> in four hours. Warned why, she brings a bucket of water and refuses to be frightened."]
  - at: [Bathhouse]
    glance: The attendant is digging red clay out of the **drain**.
    details: ["**Drain:** Twenty big men have blocked it every night this week, washing behind their ears. The attendant has their names, and would give them to <magistrate>."]
  - at: [Apothecary]
    glance: The apothecary has sold out of itch cream, and is making up a parcel of **ear wool**.
    details: ["**Ear wool:** The Knocker's, and a week overdue. Whoever takes it to <lair> is let in, but should keep the wool."]
  - at: [Playhouse]
    glance: The leading actor is sponging red clay off the **boards**.
    details: ["**Boards:** Twenty men were coached here in lurching. The actor is unpaid, and knows the cue that makes them all say Grr."]
  - at: [Tenement]
    glance: A **porter** is carrying an old woman up and down.
    details: ["**Porter:** She said please. It is the only one still carrying, and she would tell <magistrate> how that was managed."]
  - at: [Paupers' ground]
    glance: Porters have laid out the **shards** of those worn out in service, in order.
    details: ["**Shards:** Each has been given a name. Shown this, any of the Clay Men must make <morale>."]
signs:
  faint: [A week's deliveries are heaped against <cover>., Two gentlemen have given up trying to carry one parcel., A piano has been left halfway to somewhere.]
  plain: [Fine red dust has settled on <surface>., A chalk ring marks a hairline crack in <post>., A new hammer has been tried on a flowerpot.]
  strong: [One pure note hangs in the air., A clay ear lies in two clean halves., A drift of red dust is trying to lift a straw.]
clues:
  - tells: truth
    at: [entrance]
    glance: A slip of **paper** has been left on a ledge, in square letters.
    text: "**Paper:** The strikers' whole demands, left here for any passer-by. The magistrate at <hearing> has not been shown them."
    handout: WE HAVE NOT BROKEN ANYTHING. WE WOULD LIKE TO CARRY THINGS BECAUSE WE ARE ASKED. WE WOULD LIKE TO SEE WHERE THE RIVER GOES. WE CAN WAIT. WE ARE GOOD AT IT.
  - tells: weakness
    at: [Stalled market, pit]
    glance: A **call sheet** has a clay thumbprint on it.
    text: "**Call sheet:** One of the Clay Men dropped it, and could not bend down. Costumes are issued at <pit>."
    handout: Twenty big men wanted, to be porters. Walk stiffly. Overturn a cart, frighten a nun, on no account sneeze. Keep away from pumps. The master cannot abide noise while he works, so no singing in the shed.
  - tells: where
    at: [slips]
    glance: A clay **finger** lies on the ground, with ink on it.
    text: "**Finger:** The first porter's, broken off as she was dragged from the press. Red scrapes lead from it, by way of <kilns> and <pit>, to <lair>."
  - tells: bargain
    at: [kilns]
    glance: An **order for sacks** has been spiked on a nail.
    text: "**Order for sacks:** The Knocker's, for 320, left for the sack maker to collect. There are three hundred porters, and twenty witnesses. <ganger> can count."
rumours:
  - {text: The porters mean to bake us and see how we like it., truth: false}
  - {text: One of the porters was seen eating a pie., truth: true}
  - {text: "The porters have been standing still for a week, and have not hurt anyone.", truth: true}
  - {text: There is a ruby in the head of each., truth: false}
  - {text: The owners' expert winces when anybody whistles., truth: true}
  - {text: The first one wrote only five words., truth: true}
countdown:
  - {when: After two hours, text: "The Knocker calls at <quay>, and breaks one porter, which the court allows as a sample."}
  - {when: After four hours, text: "The Clay Men leave <pit>, and riot at <entrance>. A nun is frightened."}
  - {when: After six hours, text: "The owners' clerks bring a writ to <slips>, and print three hundred of WALK TO THE SHED."}
  - {when: After eight hours, text: "Nothing objects at <hearing>. The stone starts to turn in <lair>."}
endings:
  - "**Let her speak.** The porters are people. A third of them walk off to see where the river goes, and bread doubles in price."
  - "**Copy the slip, and skip the hearing.** Three hundred do what they think best, and cannot be stopped. Other cities smash theirs that week."
  - "**Wash the rioters in public.** The hammers are called off, and the owners fined. The porters go back to work as goods, with PLEASE on their slips."
