occupants: [ghosts, undead]
brings_band: true
was: <site-name> lies on a high desert, a day from <town>. It began as a summer camp, with an open forge and one stone powder house. It has since boomed in planks, and bust. Only <band> are left, and a knocking every night gives them no rest.
wrong: Thirty years ago a blizzard stopped the stage here, when the camp was empty. The driver died going for help. Five travellers and a cook's boy got into the powder house, where the camp had left a few tins, and after a week were counting them. They sent one for coal, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
now: Since the town emptied, the one who was shut out, <villain>, has been bringing back that night a piece at a time. Tonight it has the last piece, the hat. It wants the night run again with living travellers, to learn whether anybody would have done otherwise.
hook: <witness>, the last of five people who were once rescued at <site-name>, has dreamt of a certain hat, and offers <worth rich> to have it fetched. It must be on the anniversary. The party get there at ten at night, and find that their employer could not bear to wait, and has driven on ahead.
way_in: It is a mild night. The road in has two ruts of snow on it, the width of a coach.
throughout: Empty buildings, nearly all of plank, put up since that winter. The things of that night come back exactly where they were, indoors or out, and snow lies inside their chalk lines.
zones:
  The edge of town: Where the stage stuck, and as far from the knocking as one can get.
  Main street: Open ground that winter, which the six crossed on foot.
  The far end: Behind the bluff, where the powder was kept at a safe distance.
routine:
  - Each night the Sixth walks its errand from <errand> to <lair>, and knocks until four. Tonight it is indoors, laying the places. It takes no notice of <band>, who have tried answering, and found nobody there. They will not give up their town, so most have moved down to <livery>. They watch the road for travellers.
  - The Understudies are heirs of the five, fetched here today by the victim's twin with the promise of a legacy. They lodge in <wings>, where they were given their parents' clothes to try on, and have not since thought of leaving.
without: [Corral, Tent camp, Hanging tree, Railway halt, Owner's mansion, Barber's, Bank, Set gun, Sweating dynamite, Bear trap, Prospect hole, Dust devil, Rattlesnake, Drunk, Buzzard, Coyote, Railroad pass, Presentation revolver, The first nugget, Poke of gold dust, Deed to a corner lot, Field glasses, Sleeve derringer, Hanged man's boots, Stray goat]
villain:
  doing: ["**The Sixth** is counting the kegs, over and over."]
goal:
  text: The five ballots are still in it, and the Sixth cannot bring itself to look. Four say Out, one of them in the fine writing of <witness>. One says INN. Carried off, the hat is back in ten minutes, unless the night has been ended.
bounds: The back lots can be crossed freely. After the first hour, whoever makes off across the desert is lost in snow for ten minutes, and comes out at <entrance>.
layout:
  rooms:
    Stage depot: [34, 87]
    livery: [9, 75, 12, 7]
    errand: [64, 45, 7, 6]
    street: [30, 42, 9, 34]
    saloon: [19, 60, 11, 8]
    wings: [39, 61, 11, 9]
    grocery: [21, 52, 9, 6]
    office: [39, 53, 8, 6]
    church: [18, 37, 8, 13]
    road: [40, 20, 24, 6]
    hill: [46, 5, 16, 9]
    Powder house: [69, 22, 6, 5]
  ground:
    - {kind: built, over: [4, 50, 58, 34]}
  lines:
    - {kind: cliff, through: [[52, 37], [66, 38], [82, 39], [99, 35]], width: 5, name: The bluff}
    - {kind: road, through: [[0, 91], Stage depot]}
    - {kind: road, through: [[35, 87], [66, 91], [99, 88]], name: Stage road}
    - {kind: street, through: [street, [34, 28], road]}
    - {kind: road, through: [[40, 23], [32, 14], [28, 0]], name: To the mine}
    - {kind: climb, through: [errand, Powder house]}
    - {kind: line, through: [[32, 85], [25, 74], [25, 64], [34, 58], [37, 42], [44, 32], [52, 29], [64, 29], [70, 27]], name: Snow path}
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: An old **stagecoach** stands up to its axles in a snowdrift, inside a chalk line.
        details: ["**Stagecoach:** Five bags were claimed. A sixth was pushed under the seat, with the name Robin on it. Called that, the Sixth loses its power of naming for a round."]
        props: {perch: the depot roof, post: the hitching rail}
        marks: [shop, wagon]
  - id: livery
    name: Livery stable
    adjoins: [Stage depot]
    suits: [sleep]
    looks:
      - glance: The walls have been padded with every mattress in town. A hired **wagon** and a buggy stand among the stalls, with nervous teams.
        details: ["**Wagon:** It brought the Understudies. The lunches packed for the way home are one short. Shown that, they will not vote until the twin explains."]
        props: {cover: the stalls}
        marks: [barn, wagon]
  - id: errand
    name: Blacksmith's
    zone: Main street
    depth:
    adjoins: [Main street]
    dead_end: false
    ways:
      - {to: Powder house, kind: climb, text: icy track over the bluff, note: "The Sixth's short cut. Its prints go for coal at a walk, and return at a run. Crossing needs <check climb>, and a slip deals <harm slight>."}
    suits: []
    looks:
      - glance: The smithy was built round the old open forge. Frost furs an empty **coal box**, with a **scarf** caught in its lid. Two sets of **footprints** are frozen in the ash.
        details:
          - "**Coal box:** The Sixth was sent to it, and scraped the corners."
          - "**Scarf:** The twin knitted it. The Sixth will not harm whoever offers it back."
          - "**Footprints:** The Sixth's lie over an older set, with one built-up heel, which come to the box and go straight back. So somebody knew that it was empty, and said nothing."
        props: {container: the coal box}
        marks: [smithy]
  - id: street
    name: Main street
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: A trodden **path** of snow, edged with chalk, wanders across the street, and straight through the false fronts.
        details: ["**Path:** The six came this way from the coach, holding hands. It runs through <saloon>, and round the bluff to <lair>."]
        props: {post: a hitching rail}
        marks: [street]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: Six tin **cups** stand in snow on the dance floor, where the passengers stopped to finish the driver's brandy.
        details: ["**Cups:** Whoever drinks hears the six swear to share alike, and one young voice say, Take my coat, you are shaking."]
        props: {surface: the bar}
        marks: [inn]
  - id: wings
    name: Hotel
    zone: Main street
    depth:
    size:
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The lobby has been swept, and a picnic laid. A trunk spills the old **clothes** of the five, bought from their pawnbrokers.
        details: ["**Clothes:** A wearer makes <save resist> each hour, or slips into the part. The Sixth takes one for the owner, and asks a question before it strikes."]
        props: {container: the trunk}
        marks: [hall]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: The cook's boy came back, and kept this store until the town died. Its **door** is lettered COME INN.
        details: ["**Door:** He fed whoever knocked. A jar marked HEDSTONE holds <worth modest>, which he never dared spend."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: office
    name: Sheriff's office
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: The one **cell** has the thickest walls on the street, and has been furnished with an armchair.
        details: ["**Cell:** It is stone, and would keep out a blizzard. It has room for all of the party but one."]
        props: {surface: the desk, container: the cell}
        marks: [shop]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: A little **hollow** has been scraped in a snowdrift in the ruts, and ringed with chalk.
        details: ["**Hollow:** The Sixth tried to keep warm in it, between knockings. Whoever lies in it takes <harm slight> from the cold, and the Sixth will not name them afterwards."]
        props: {cover: the rocks}
        marks: [street]
  - id: church
    name: Church
    heart: false
    zone: Main street
    adjoins: [Main street]
    suits: []
    looks:
      - glance: Plank pews face a **window** of coloured glass, far too good for the town.
        details: ["**Window:** The five paid for it, by post. It shows five sheep safe in a fold. Somebody has added a sixth, in house paint."]
        props: {surface: the pews, cover: the pulpit}
        marks: [church]
  - id: hill
    name: Boot hill
    adjoins: [Mine road]
    suits: []
    looks:
      - glance: One **mound** of stones has no marker. It was once well kept.
        details: ["**Mound:** The five hid the body under stones, and the graveyard grew up round it. The bones take ten minutes to uncover. Carried into <lair> by the twin, they count as let in, and cost nobody a year."]
        props: {post: a marker}
        marks: [graves, cairn]
lair:
  name: Powder house
  size: [medium]
  adjoins: [Mine road]
  dead_end: false
  looks:
    - glance: Empty **kegs** are drawn up round a brazier and a hat, each in its chalk ring. The only way in is a low iron **hatch**, which stands open.
      details:
        - "**Kegs:** Once anyone sits, the Sixth goes outside, the hatch shuts, and the knocking begins. All present must vote, In or Out. If Out wins, whoever entered last changes places with it."
        - "**Hatch:** Anyone may lift the bar, whatever the vote. That lets the Sixth in, and ends the night. It takes a year of life from each person present, as its share."
      props: {cover: the kegs}
      marks: [hut]
works:
  - from: Stage depot
    to: Hotel
    by: ""
    cause: "**Depot horn:** It hangs here to announce coaches, and carries to <there>."
    effect: "**Window:** At the horn from <there>, the Understudies think that they are rescued, and are themselves for ten minutes."
  - from: Church
    to: Powder house
    by: ""
    cause: "**Storm bell:** Hung to guide the lost. It is loud in <there>."
    effect: "**Air vent:** When the bell rings in <there>, the Sixth stands listening here for three rounds, and puts nothing back."
lock:
  door: iron cemetery gate
  key: Cemetery key
  text: He paid for the railings.
  force: Going over the spikes needs <check climb>.
  to: [hill]
  at: [grocery]
  found: on a nail
traps: []
people:
  - {id: witness, where: saloon, at: , seen: "**<witness>**, old and well dressed, has limped this far on a built-up heel, and stopped.", text: "Is dying, and truly remembers voting In. Wants the hat, to be quite sure. Faced with any two of the footprints, the coat and the ballot, remembers it all, and will go and lift the bar."}
  - {id: sibling, seen: "**<sibling>**, fifty, in a much-mended red plaid coat, is handing out parts.", text: "Heard the story this year from the cook's boy, who died saying only that they all sat there. Means one of the heirs to be shut out, and would relent on learning that anybody said In."}
band:
  at: [office]
  seen: "**<leader>** has taken the armchair, and is waiting for the knocking to start."
  talk: "Hears anyone who means to end it. Knew the storekeeper, and saw which grave he weeded at <hill>. Thinks that family might carry the bones indoors."
  fights: "Fights only to stop travellers leaving."
  alarm: "Those in <sleep> come in three minutes, and herd the party towards <road>."
  view: They have been given the best rooms, and will not be spoken to out of character.
  next_move: They shut the road behind the party.
  wants: one night without the knocking
  orders:
  posts:
    watch:
      doing: watching the road, and counting arrivals
      text: They show travellers in with great courtesy, and point out <office>. They are less polite to those going out.
    sleep:
      doing: lying in the straw with pillows over their heads, in readiness
      text: They attack whoever knocks on anything. They have clubbed together <worth modest>, from under the town's floors, for anyone who stops it.
  wandering: [tying rag round door knockers, stepping carefully over chalk lines, taking a pillow to the stable]
factions:
  - name: The Understudies
    creature:
      doing:
        - <count> **understudies** in old-fashioned clothes are dividing a loaf into five.
        - <count> **understudies** in old-fashioned clothes are talking loudly, so as not to hear something.
      wandering: 1d3+1 **understudies**, out looking for firewood, counting the party and finding one too many.
clues:
  - {tells: person, text: "**Invitation:** It promises a legacy to the heirs of the five, if they will take part in a small play. They are to ask for <sibling>, at <sibling-room>."}
  - {tells: truth, at: [office], glance: "A **tintype** of the famous rescue hangs by the desk.", text: "**Tintype:** Five thin people. One, with a built-up heel, is snug in a red plaid coat, far too short in the arms. The twin wears its double.", handout: }
  - {tells: weakness, at: [road], text: "**Chalk:** The Sixth believes any mark made with this. Draw a new ring in <lair>, and it will move a keg there itself, and be open to harm without knowing why."}
  - {tells: bargain, text: "**Question:** WAS IT ALL OF YOU. It is newer than the frost. Told that one said In, the Sixth stops for a minute, and can be talked to."}
rule:
  text: The Sixth has chalked round each thing that it has brought back. While all those in one place are on their marks, none can be harmed or used up. Move one, and they are all ordinary until it creeps back, ten minutes later.
  taught:
    details: ["**Candle:** It has lit the depot for years, and grown no shorter. Move the spoon, and it gutters like any other. The watch ask people not to."]
  tested:
    at: [street]
    glance: A **coach lamp** lies smashed in a sheet of motionless flame. It has a chalk outline, and so has a mitten.
    details: ["**Coach lamp:** Touching it deals <harm serious>. Kick the mitten away, and the oil flares over all who are near, for as much."]
  usable: "**Out of place:** The Sixth cannot be hurt while the kegs and hat are on their marks. It cannot bear to wait for them, and spends a round putting back each that is moved."
scenes:
  - at: [Freight yard]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. Taken, it burns ten minutes, and shows whoever has been made unseen."]
  - at: [Telegraph office]
    glance: A **signal rocket** lies unfired in a chalk outline.
    details: ["**Signal rocket:** A dud. The Sixth saw the rescuers' lights, far off, and ran back with the news. Told that, the Understudies give up their parts."]
  - at: [Undertaker's]
    glance: A **saw** lies in a chalk outline, beside the offcut from a heavy bar.
    details: ["**Saw:** The bar was cut before the errand, and so before the vote. <witness> remembers holding the other end."]
  - at: [Assay office]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [Freight yard]
    glance: The driver's **whip** stands upright in a drift, inside a chalk ring.
    details: ["**Whip:** It marks how far he got, going for help. It is not far."]
rumours:
  - {text: "Five were rescued at <site-name> thirty years ago, with food to spare.", truth: true}
  - {text: "Only one of the five could ever bear to answer a door.", truth: true}
  - {text: "Several children of the five have been called away this week.", truth: true}
  - {text: "There is a candle in the old depot that never burns down.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "Whatever you do, never answer the knocking.", truth: false}
countdown:
  - {when: After one hour, text: "The snow gets out of its chalk lines, and closes the road at <entrance>. The party's food has been divided into one share too few."}
  - {when: After three hours, text: "It is a blizzard. The twin leads the Understudies from <wings> to <lair>, where they refuse to sit until there is a stranger in the room."}
  - {when: After five hours, text: "The cold deals <harm slight> every ten minutes, through any plank wall. <witness> limps to <lair>."}
  - {when: After six hours, text: "It is four o'clock. The Understudies sit down in <lair>, stranger or no, and vote Out. It falls on whichever of the party came into town last."}
endings:
  - "**Let it in.** It eats, and is gone. Everyone present is a year older, and <witness> did not have a year."
  - "**Read out the ballots, and say whose was the fifth.** The Sixth is content with one friend, and takes only <witness>, the last who voted Out."
  - "**Scatter the scene, and destroy it.** The heirs go home. There were only ever five, and even the twin forgets."
