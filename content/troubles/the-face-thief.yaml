name: The face thief
about: An actor whom nobody remembers has stolen forty faces, and wants the Queen's.
themes: [city]
site: district

creatures:
  - name: Householder
    plural: Householders
    at: [Royal route, Carnival square, Fountain, Tenement, Bathhouse]
    number: 1d4+1
    level: 0
    role: bystander
    attack: paper flag
    like: Commoner
    look: Residents in their best, practising being loyal.
    wants: [news of someone who never came home from carnival]
    special: Each can tell one of the Blanks by the hands, if brought to look, and will then swear to it.
    doing:
      - <count> **householders** are showing each other portraits of the missing.
      - <count> **householders** are agreeing that the priest has got much better.
    wandering: 1d4+1 **householders**, with paper flags, peering at every face.
titles: [Somebody Else's Face, The Man Who Was Everybody, Known to the Neighbours]
tags: [craft, magic, rich]
was: At carnival, the ward's people swap masks at midnight, and give them back at dawn.
wrong: Last week one reveller collected forty and kept them, and the faces came away too.
now: The ward's judge, priest and moneylender are all, by turns, <villain>, who wants the face of the Queen. She visits in twelve hours.
hook: "Someone with a head like an egg hands the party a slate. It says: I am <victim>, I have <worth 250>, please find <goal>."
failure: The Queen goes home in excellent spirits, and a woman with no face is moved on by the Watch.
villain:
  name: The Understudy
  unique: true
  level: 6
  role: skirmisher
  attack: peeling touch
  moves: [fast]
  look: An actor whom no one has ever remembered, with faces hung inside his coat like watches.
  wants: [one really good part]
  special: Whoever he hits makes <save resist> or loses their face, and their voice with it. He must bow to applause, which costs him his round. Each person who claps gets one bow.
  doing:
    - "**The Understudy** is flicking through faces, looking for one that goes with the hat."
    - "**The Understudy** is being two people having a quarrel."
goal:
  name: The property basket
  value: <worth 120>
  text: Faces in tissue paper, all talking, and all asking for fresh air. Opened out of doors, it lets them fly home, even those in his coat. His own is at the bottom, and he would give up everything to be told that it is a good one.
throughout: The ward is being made fit for a queen, with wet whitewash over last week's confetti. Business goes on as usual, except that people look at each other a little too long.
way_in: The street from the palace has been sanded for the Queen's coach.
zones:
  The high street: The part that the Queen will see first, and what has been hidden from her.
  The trades: Where the ward's great people work, or the one who is playing them.
  The back courts: Poor streets, partly cleared to give the Queen somewhere to sit.
routine:
  - All week <villain> has gone round his three parts, and slept in <house>. Today he is rehearsing in <lair>, and comes out only to be the judge.
  - The Harbingers swept up the Blanks on the morning after carnival, and feed them soup in <screen>. They can slip out, but their families scream before they can be made to look, and no official will take a paper from them.
  - Everyone else supposes that the faceless are monsters, who ate the missing and took their clothes. The judge has said so.
without: [Burnt house, Paupers' ground, Playhouse, Set of skeleton keys, Guildhall, Gaming house, Signed pardon, Rent book, Alderman's chain, Bolt of silk, Marked crown, Hawker, Neighbour, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Link-boy's lantern, Folding ladder, Tannery, Pigeon loft, Warehouse, Watch house]
rooms:
  - id: gate
    name: Triumphal gate
    aka: [Gate]
    entrance: true
    looks:
      - glance: The gate tower has been dressed in laurel. Under it hangs a **notice**, signed by the judge.
        details: ["**Notice:** Persons without faces are to be taken to <screen>. The signature is a good likeness, with extra flourishes."]
        props: {perch: the gate tower, post: the laurel poles}
        marks: [gatehouse, banner]
  - name: Carnival square
    aka: [Market square]
    adjoins: [Triumphal gate]
    looks:
      - glance: The market is back in business, round a **dancing floor** that nobody has taken up.
        details: ["**Dancing floor:** The masks were swapped here. Every stallholder saw someone go off with a laundry basket, and none can describe him."]
        props: {surface: the stalls, cover: the stalls}
        marks: [market]
  - id: screen
    name: Boarded yard
    aka: [Carriers' yard]
    depth: near
    adjoins: [Carnival square, Triumphal gate]
    door: {kind: lane, text: lane of hoardings}
    looks:
      - glance: A painted view of a happy street hides a yard. People sit about it with **bags** on their heads.
        details: ["**Bags:** Each has a name, and an attempt at a likeness. The real judge and priest are here, sharing a straw. Their signatures are still good, if someone with a face delivers them."]
        props: {cover: the hoarding, surface: a trestle}
        facts: [outdoors]
        marks: [yard]
  - name: Players' tavern
    aka: [Tavern]
    adjoins: [Carnival square, Triumphal gate]
    looks:
      - glance: Portraits of actors cover the taproom. The landlord is frowning at one column of the **slate**.
        details: ["**Slate:** Twenty years of small beers, under no name. They stopped at carnival. Since then the priest has been in daily, to ask if anyone misses the fellow."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - name: Royal route
    aka: [Shop row]
    adjoins: [Carnival square, Triumphal gate]
    door: {kind: street, text: freshly sanded street}
    looks:
      - glance: The shops have been whitewashed as high as a queen can see. **Buckets** stand along the kerb.
        details: ["**Buckets:** Whoever carries one is taken for a Harbinger. Whitewash thrown over a stolen face makes it sneeze itself off."]
        props: {post: the flagpoles, surface: the kerb}
        marks: [street, banner]
  - id: masks
    name: Mask maker's
    zone: The trades
    adjoins: [Royal route, Carnival square]
    dead_end: true
    looks:
      - glance: Plaster casts of the whole ward line the shelves, with one gap. A tub of **cold cream** stands under the bench.
        details: ["**Cold cream:** Enough for six. A greased face cannot be gripped, and turns the Understudy's first touch. A thumbful worked under the edge lifts a stolen one."]
        props: {shelving: the shelves of casts, surface: the bench}
        marks: [shop, shelves, workbench]
  - id: court
    name: Petty court
    zone: The trades
    adjoins: [Royal route, Carnival square]
    looks:
      - glance: Footlights have been fitted round the bench. A **trapdoor** behind it has a wig caught in its hinge.
        details: ["**Trapdoor:** A closet, with robes, vestments and a miser's mittens, all in one size. The Understudy changes here after each sitting, and for a minute has no face to see with."]
        props: {surface: the bench, container: the dock}
        marks: [hall, dais, benches]
  - id: house
    name: Moneylender's house
    aka: [Pawnshop]
    adjoins: [Royal route, Carnival square]
    looks:
      - glance: Torn-up bonds litter the counting room. Two **servants** are dusting a **strongbox**.
        details:
          - "**Servants:** They like the new manner, and do not ask why it sleeps with its face on the bedpost."
          - "**Strongbox:** Only <victim> knows the trick of it. It holds the party's fee, and <worth rich> more."
        props: {surface: the counting table, container: the linen press}
        marks: [house]
  - id: alley
    name: Stage door alley
    aka: [Alley]
    adjoins: [Royal route, Carnival square]
    looks:
      - glance: The alley leads to a playhouse that shut years ago. Its old **scenery** leans along the wall.
        details: ["**Scenery:** A whole audience, painted on canvas. The Understudy bows to it whenever he passes. Four people could hide among it."]
        props: {cover: the scenery, post: the drainpipe}
        marks: [alley, crates]
  - id: pavilion
    name: Royal pavilion
    depth: deep
    zone: The back courts
    purpose: hub
    adjoins: [Stage door alley, Royal route]
    door: {kind: street, text: street under bunting}
    looks:
      - glance: Where a slum was, a red carpet runs to a gilt chair. Behind it is a silk **retiring tent**, for one.
        details: ["**Retiring tent:** The only place where the Queen will be alone. Its back seam has been unpicked, and done up with hooks. Someone else could be waiting in it, veiled."]
        props: {container: the tent, cover: the gilt chair}
        facts: [outdoors]
        marks: [pavilion, throne]
  - name: Temple
    adjoins: [Royal route, Carnival square]
    dead_end: true
    looks:
      - glance: The pews have been raked for a better view. The sexton is taking bookings for tomorrow's **sermon**.
        details: ["**Sermon:** The priest now does all the voices. The sexton has noticed that he knows no prayers that are not in plays, and would tell <marshal> so."]
        props: {surface: the pews, perch: the pulpit}
        marks: [church]
lair:
  name: Dressing room
  adjoins: [Stage door alley]
  dead_end: true
  door: {kind: lane, text: lane of old playbills}
  looks:
    - glance: Backstage in the dead playhouse, candles burn around a dozen **mirrors** and a stove. A wig stand wears a pasteboard **crown**.
      details:
        - "**Mirrors:** Each shows him as someone different. When one breaks, he takes a round to remember who he is."
        - "**Crown:** Tucked in it is a timetable of the visit, with one minute ringed, at <pavilion>."
      props: {surface: the dressing table, post: the wig stand}
      marks: [hall, desk, chairs]
works:
  - {from: Petty court, to: Dressing room, cause: "**Call bell:** It hangs on the roof, and is heard even at <there>. Ringing it brings the judge in five minutes, and he must have a case to try.", effect: "**Call bell:** When it rings at <there>, he goes on as the judge, and leaves the basket for a quarter of an hour. He has never missed a call."}
lock:
  door: spiked yard gate
  key: Moneylender's new key
  text: The Understudy had the lock changed, in case the owner called.
  force: Going over the spikes needs <check climb>, and the servants shout for the Watch.
  to: [house]
  at: [court]
  found: in one of the miser's mittens
people:
  - {id: victim, role: "the real moneylender, who leads the Blanks", where: screen, seen: "**<victim>** is writing fast on a slate, and underlining.", text: "Is much better liked since being replaced, and knows it. The fee is in <house>, whose servants will not have the owner in."}
  - {id: maker, role: the mask maker, where: masks, seen: "**<maker>** is modelling a nose, from memory.", text: "Cast the Understudy once, and has since had the cast stolen. Is the only person who ever looked at him closely. Thought it an interesting face, and did not say."}
  - {id: marshal, role: chief of the Queen's Harbingers, where: pavilion, seen: "**<marshal>** is walking backwards with a sandglass.", text: "Would put off the visit by one day, on an order from the judge. Checks the signature, and has never asked to see who wrote it."}
  - {id: queen, name: The Queen, role: on the road, where: elsewhere}
factions:
  - name: The Blanks
    creature:
      name: Faceless citizen
      plural: Faceless citizens
      number: 1d4+1
      level: 0
      role: bystander
      attack: slate
      look: Good clothes, slept in, and a smooth oval above the collar with one small hole.
      special: They cannot speak, and see as if through paper. Each knows one house in the ward, and its secrets. They can all still clap.
      doing:
        - <count> **faceless citizens** are feeling each other's heads, to learn who has come.
        - <count> **faceless citizens** are writing home on their slates, and rubbing it out.
      wandering: 1d4+1 **faceless citizens**, each with a hand on the shoulder in front.
    leader: victim
    wants: "their own faces, or failing that any"
    offers: the secrets of forty houses
    next_move: Any who escape the cart will rush the Queen with a petition, past her crossbowmen.
    views: {"The Queen's Harbingers": They keep arresting us for having no expression.}
    signs:
      - A face has been drawn on a wall, and rubbed out, and drawn again.
      - A slate and chalk hang from <post>.
      - A bowl of soup has been left with a straw in it.
  - name: The Queen's Harbingers
    creature:
      name: Harbinger
      plural: Harbingers
      number: 1d4+1
      level: 1
      attack: white staff
      look: Royal servants, with buckets of whitewash.
      special: They move on anyone who spoils the view, and obey any paper that the judge has signed.
      doing:
        - <count> **harbingers** are teaching a passer-by to cheer.
        - <count> **harbingers** are hiding a smell behind some bunting.
      wandering: 1d4+1 **harbingers**, with a cart, collecting the unsightly.
    leader: marshal
    wants: nothing to go wrong today
    offers: a pass for the royal route
    next_move: They cart the unsightly out of the ward.
    views: {The Blanks: "Unsightly, and to be kept behind a screen."}
    signs:
      - The dirt here has been painted white.
      - A rope marks where the public may be glad.
      - A beggar's pitch has been replaced by a shrub.
rule:
  text: Whoever wears a loose face is taken for its owner by everyone. The face keeps its own habits, and answers to its own name. Unworn, it talks, and cannot lie.
  taught:
    at: [Carnival square, entrance]
    glance: A dropped **face** lies here, blinking.
    details: ["**Face:** A muffin seller's, which fell out of the Understudy's coat, and would like to be carried the right way up. Worn, it gets nods from everybody, and cries Muffins whenever a bell rings. It would stay on its owner."]
  tested:
    at: [alley]
    glance: A handsome **face** hangs on a nail, winking, where it cannot be missed.
    details: ["**Face:** His bait for the curious; the neighbours hurry past. It is a murderer's, and confesses at the top of its voice once it is on. Tearing it off deals <harm serious>. Asked first, it has to admit all this."]
  usable: "**Roll call:** Each face in his coat answers to its name, and bites if told to (<harm slight>). The Blanks can supply the list."
scenes:
  - at: [Fountain]
    glance: A faceless **woman** has slipped away to feel for her reflection.
    details: ["**Woman:** The muffin seller. Given her face, or led safely back to <screen>, she has all the Blanks clap whenever the party ask."]
  - at: [Apothecary]
    glance: The apothecary is wrapping a pint of **spirit gum** for the judge.
    details: ["**Spirit gum:** It is to be left at <lair>, and needs a carrier. Watered, it lets a face slide off at the first bow."]
  - at: [Bathhouse]
    glance: The attendant is puzzling over three **towels**.
    details: ["**Towels:** The judge, priest and moneylender all have the same mole. Each took it cold: steam loosens a stolen face, and a kettle would do."]
  - at: [Printer's shop]
    glance: The printer is setting the **programme** of the royal visit.
    details: ["**Programme:** There is room for a paragraph more. A kind review, in print, would hold <villain> still for three rounds while he read it."]
  - at: [Tenement]
    glance: Families cleared from <pavilion> are camping here on their **bundles**.
    details: ["**Bundles:** Among them are a veil and a good grey dress. Their owner is the Queen's height, and would wait in any tent to spite the Harbingers."]
  - at: [Water stairs]
    glance: A **bargeman** is being paid in advance by a Harbinger.
    details: ["**Bargeman:** He is to meet the cart outside, and ship the unsightly downriver. For <price 10> he would land them again, wherever the party like."]
signs:
  faint: [Old confetti has drifted against <cover>., A portrait has been turned to the wall., "A dog goes by, growling at its master's hat."]
  plain: [A smear of cold cream runs along <surface>., An eyebrow is crawling slowly away., A chalk cross marks the spot with the best light.]
  strong: [Tissue paper blows about with the print of a nose in it., One voice is saying My People in several ways., Everyone's face itches along the hairline.]
clues:
  - tells: weakness
    at: [entrance]
    glance: An old **playbill** has one name ringed, at the very bottom.
    text: "**Playbill:** The Understudy put it up where the Queen will pass, with his only review. The name slips the mind at once."
    handout: The part of Second Citizen was presumably played by someone. At the end, a person came forward and bowed to each of us who clapped, one at a time, and could not be got off until we ran out.
  - tells: where
    at: [court]
    glance: A **laundry ticket** has been dropped, for one judge's wig and one cassock.
    text: "**Laundry ticket:** The usher's. Both are to be sent to <lair>, and left outside without knocking."
  - tells: deadline
    at: [pavilion]
    glance: A **rehearsal list** is written in greasepaint.
    text: "**Rehearsal list:** He dropped it while seeing to the tent. Today is Thursday."
    handout: Monday, Judge (more gravel). Tuesday, Priest. Wednesday, Miser, and practise waving. Thursday, Judge (farewell performance), burn the old parts, then HER. They will all look at me. They will all look at me for forty years.
  - tells: person
    at: [alley]
    glance: A plaster **cast** has been thrown away, and carefully picked up again, and glued.
    text: "**Cast:** A mild man, with a humorous mouth. It bears the stamp of <masks>, and on the back he has scratched NOTHING THERE."
rumours:
  - {text: The judge and the priest have not been seen together since carnival., truth: true}
  - {text: "The moneylender has started forgiving debts, with gestures.", truth: true}
  - {text: "The faceless ones are the monsters, and there is a bounty.", truth: false}
  - {text: "Someone clapped at a sentencing, and the judge took three bows.", truth: true}
  - {text: The people with bags on their heads are who they say they are., truth: true}
  - {text: Whatever is taking faces cannot manage a beard., truth: false}
countdown:
  - {when: After three hours, text: "The judge sits at <court>, and issues a warrant for the party, in verse."}
  - {when: After seven hours, text: "The Harbingers clear <screen>. The Blanks are carted out by <entrance>, all but <victim>, who hides and comes looking for the party."}
  - {when: After eleven hours, text: "He lights the stove in <lair>, and starts on the basket, a face a minute."}
  - {when: After twelve hours, text: "The Queen retires for one minute at <pavilion>."}
endings:
  - "**Open the basket.** The faces fly home. The real moneylender calls in every debt that was forgiven, and he gets away as nobody."
  - "**Give him a notice.** Praised in his own face, he returns the rest. He expects the party at every first night, and they had better mean it."
  - "**Let him have the part.** He gives back the faces, and is the best queen in a century. The real one is on the party's hands."
