occupants: [soldiers, bandits]
was: <site-name> had an opera house and a good well. When the silver ran out, its people moved down to <town>, two hours off, and took their beds with them.
wrong: <band> moved in, and for years have lived by robbing the road. Ten days ago <chief>, the law in <town>, rode up with eight citizens to arrest <villain>. One of the eight, <hero>, had been paid, and led the rest into a trap.
now: The traitor went home a hero, with a plan to buy back the captives by pardoning <band> and making <villain> the law. The vote is at eight tomorrow. <villain> really means to send the captives home afterwards. The traitor cannot afford that.
hook: A posse went to <site-name>, and one came back. The rest are hostages, until their captor is voted into office. <mayor>, the mayor, smells a rat, and offers <worth rich> from the school fund for the hostages and their leader's badge. The party arrive at six in the evening, fourteen hours before the vote.
way_in: The road is lined with warnings to keep out. Each has lately had PLEASE added.
throughout: Grey planks and tumbleweed, with one coat of fresh whitewash on whatever a voter might see. Any shot is heard all over town.
zones:
  The edge of town: Where the posse rode in, and visitors are sorted into voters and others.
  Main street: Where <band> eat, drill, and keep their guests.
  The far end: On top of the bluff, where the town put its show buildings, out of the dust. No voter is taken up.
routine:
  - <band>, about twenty in all, have given up robbery until the vote, and live on hampers from the Committee, who own the store and the bank in <town>. They sleep in <church>, drill in <street>, and eat by turns in <saloon>. Voters who ride up are shown the whitewash, and not the hostages. Strangers who offer to be deputies are let in on trial.
  - The hostages in <jail> are called guests, and write home daily. The Committee lodge in <committee> as go-betweens, and read the letters first. They have offered to mind the guests tomorrow, while <band> go down to be sworn in.
without: [Corral, Tent camp, Hanging tree, Railway halt, Powder house, Owner's mansion, Assay office, Telegraph office, Set gun, Sweating dynamite, Bear trap, Drunk, Railroad pass, Field glasses, Presentation revolver, The first nugget, Poke of gold dust, Deed to a corner lot, Sleeve derringer, Hanged man's boots, Prospect hole, Stray goat, Rattlesnake, Dust devil, Coyote, Buzzard]
goal:
  text: <villain> wears it inside the coat, to get used to it. The charter says that nobody can be sworn in without it, and a new one would take a month.
bounds: The town lies open to the flats, where the sentries see anyone coming for half a mile until dark, at nine. The back lots can be crossed freely. Off the road and the steps, the bluff is forty feet of loose rock (<check climb>).
layout:
  rooms:
    Stage depot: [40, 89]
    livery: [16, 77, 12, 7]
    street: [36, 46, 9, 34]
    committee: [45, 46, 11, 9]
    saloon: [45, 60, 11, 8]
    jail: [23, 52, 8, 7]
    store: [27, 66, 9, 6]
    barber: [45, 74, 7, 5]
    road: [38, 6, 5, 25]
    church: [25, 19, 8, 13]
    hill: [53, 21, 16, 10]
    Opera house: [43, 5, 15, 10]
  ground:
    - {kind: built, over: [10, 45, 70, 40]}
  lines:
    - {kind: cliff, through: [[0, 40], [22, 37], [42, 38], [72, 37], [99, 42]], width: 5, name: The bluff}
    - {kind: wall, round: [jail], width: 1}
    - {kind: road, through: [[0, 92], Stage depot]}
    - {kind: road, through: [[41, 89], [70, 91], [99, 87]], name: County road}
    - {kind: road, through: [[40, 6], [40, 0]]}
    - {kind: steps, through: [committee, [59, 42], hill]}
rooms:
  - name: Stage depot
    suits: [watch]
    looks:
      - glance: An old **stagecoach** has been loopholed, and the loopholes planted with geraniums.
        details: ["**Stagecoach:** The posse was covered from it, and found that their guns would not fire. There is not a bullet mark anywhere, though <hero> told of an hour's battle."]
        props: {perch: the coach, cover: the coach, post: the hitching rail}
        marks: [shop, wagon]
  - id: livery
    name: Livery stable
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: The stalls are full of **horses**, with ribbons in their manes for tomorrow. A **mule** is eating the Committee's buggy.
        details:
          - "**Horses:** Turned loose, they take all but the sentries an hour to catch."
          - "**Mule:** The baker's. It would carry the baker, and nobody else."
        props: {cover: the stalls}
        marks: [barn, wagon]
  - id: street
    name: Main street
    adjoins: [Stage depot]
    suits: []
    looks:
      - glance: A straw **mayor** stands by the well, for practising bows on.
        details: ["**Mayor:** It wears a voter's hat and coat. Propped up somewhere unexpected after dark, it passes for a witness."]
        props: {post: a hitching rail, water: the well}
        marks: [street, well, signpost]
  - id: committee
    name: Hotel
    zone: Main street
    depth:
    adjoins: [Main street]
    dead_end: false
    ways:
      - {to: hill, kind: steps, text: back steps, note: "Good shoes have tracked clay down them. Passing the Committee's back windows needs <check sneak>."}
    suits: []
    looks:
      - glance: The Committee have brought their own camp beds. A **cash box** stands on some **sacks**.
        details:
          - "**Cash box:** It holds what <hero> was paid for the ambush (<worth modest>), still in a stolen mail bag."
          - "**Sacks:** Quicklime, which came today, for whitewash. The whitewashing was finished last week. A thrown handful blinds for a round."
        props: {surface: the desk, cover: the sacks}
        marks: [hall]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    suits: [eat]
    looks:
      - glance: The bar has been laid with forks, for practice. Eight **dinners** wait by the stove in a basket.
        details: ["**Dinners:** For <jail>. Nobody likes taking them, because of the baker's remarks, so the job goes to the newest deputy."]
        props: {surface: the bar, hearth: the stove}
        marks: [inn]
  - id: jail
    name: Sheriff's office
    adjoins: [Main street]
    suits: [captives]
    looks:
      - glance: The old stone jail has a card that says GUEST ROOM, and thick **curtains**, nailed down.
        details: ["**Curtains:** The guests are voters, and would cramp everybody's style if they could see out. One who is got into the street is worth a regiment."]
        props: {container: the cell, surface: the desk}
        marks: [shop]
  - id: store
    name: General store
    adjoins: [Main street]
    dead_end: true
    suits: []
    looks:
      - glance: Hampers fill the shelves. The posse's **guns** stand in a barrel, under their hats.
        details: ["**Guns:** Each has had its pin filed. <chief> remembers who offered to oil them. The hats are voters' hats, and pass at a distance."]
        props: {shelving: the shelves, surface: the counter}
        marks: [shop]
  - id: barber
    name: Barber's
    dead_end: true
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The **tub** has been in use all week, under protest. Wet **clothes** hang everywhere.
        details:
          - "**Tub:** <villain> has booked it for five in the morning, alone, and will hang the coat on the door."
          - "**Clothes:** Enough to disguise three. Now that they have shaved, <band> hardly know each other."
        props: {container: the tub, surface: the chair}
        marks: [shop]
  - id: road
    name: Mine road
    adjoins: [Main street]
    suits: []
    looks:
      - glance: The whitewash stops at the top of the bluff. All that would not look well has been tipped in the road here, in a **heap**.
        details: ["**Heap:** Masks, mail sacks and burst strongboxes. One still holds wedding rings (<worth modest>), which <villain> means to find on the first day, and return."]
        props: {cover: the heap}
        marks: [street, heap]
  - id: church
    name: Church
    heart: false
    adjoins: [Mine road]
    suits: [sleep]
    looks:
      - glance: It has the best roof in town, and the hardest pews. A furniture **catalogue** lies on the pulpit. Somebody is **groaning** in the vestry.
        details:
          - "**Catalogue:** Each of <band> has initialled a bed. A better offer would bring most of them over."
          - "**Groaning:** The youngest licked one finger of the pie in <store>, and has had fits since noon. Dares not say so, since deputies do not steal, but would tell a stranger."
        props: {surface: the pews, cover: the pulpit}
        marks: [church]
  - id: hill
    name: Boot hill
    adjoins: [Mine road]
    dead_end: false
    suits: []
    looks:
      - glance: Among the old markers is a new **trench**.
        details: ["**Trench:** The Committee dug it themselves, as an asparagus bed for <villain>. It is six feet deep, and would hold eight. They mean to say that it was fever."]
        props: {post: a marker}
        marks: [graves, pit]
lair:
  name: Opera house
  zone: The far end
  adjoins: [Mine road]
  dead_end: true
  looks:
    - glance: A lectern faces rows of rotten plush, and a hammock is slung in the best box. Old **wanted notices** are pinned to the scenery, in order of price.
      details: ["**Wanted notices:** The whole career of <villain>. The speech on the lectern is about being tired of running, and is meant."]
      props: {surface: the stage, cover: the scenery}
      marks: [hall]
works:
  - from: Stage depot
    to: Main street
    by: ""
    cause: "**Coach bell:** It now means that voters are coming, and calls a parade in <there>."
    effect: "**Chalk line:** At the bell from <there>, all but the sentries and the jailer stand on it for ten minutes, unarmed and smiling. <villain> comes to shake hands."
  - from: Saloon
    to: Sheriff's office
    by: ""
    cause: "**Gong:** It calls the jailer from <there> to eat, and is never questioned."
    effect: "**Stool:** The jailer leaves it for a quarter of an hour, at the gong in <there>."
band:
  seen: "**<villain>** is on the stage, trying six ways of saying, My friends."
  talk: "Tries the speech on any caller. Has sworn that the guests go home, and would turn on the Committee if shown any two of the pie, the lime and the trench for what they are."
  fights: "Looks round for voters first, and tries to keep the new shirt clean."
  alarm: "Those in <eat> come in two minutes, and those in <sleep> in five. They bring a blanket, to put over any voter."
  orders:
  posts:
    watch:
      doing: holding their guns behind their backs, and smiling
      text: They ask each comer to name the baker. Those who can are voters, and get a guide who never leaves them. The rest are sent up the street.
    eat:
      doing: going through a ham with the wrong forks
      text: They would take kindly to anyone who showed them how, and grumble that the guests are getting a pie.
    sleep:
      doing: lying on the pews in curl papers
      text: They have turned in early for the great day, with no posse to listen for.
    captives:
      who: [Old sergeant, Bandit bruiser]
      doing: sitting by in an apron
      text: Must say, Is everything satisfactory. May not hit a guest, so stands in the doorway, and shouts if anyone comes without dinners.
  wandering: [practising a cheery good evening, raking tumbleweed into rows, learning the deputy's oath by heart]
factions:
  - name: The Committee
    creature:
      doing:
        - <count> **committee men** in rosettes are picking at their blisters.
        - <count> **committee men** in rosettes are reading other people's letters.
      wandering: 1d3+1 **committee men**, with clay on their good shoes.
    next_move: They ask the party to supper, to learn who sent them.
lock:
  door: jail yard gate
  key: Guest room key
  text: It has a tassel. The jailer has another.
  force: Climbing the wall needs <check climb>. The baker could not be got over it.
  to: [jail]
  at: [saloon]
  found: in the dinner basket
people:
  - {id: chief, where: jail, seen: "**<chief>** has two holes in the coat where a badge was, and sits with seven citizens, in the leg irons that they brought with them.", text: "Has a key to the irons sewn in one cuff. Has not used it, since the baker, Dunphy, broke an ankle in the ambush, and none will leave without the baker."}
  - {id: hero, role: "who came back, and leads the Committee", text: "Says that it has all saved lives, and knows that eight people saw who was paid. Has ordered them something special for breakfast."}
clues:
  - {tells: truth, glance: "A good **coat** is being used for a doormat.", text: "**Coat:** It has three holes through one sleeve, and no blood. The sentries will tell a fellow deputy how <hero> hung it up to fake a wound, overdid it, and had to borrow another."}
  - {tells: person, text: "**Letter:** It is the baker's. The Committee missed the first hint, but not the second.", handout: "Dear all, vote as you are told and I shall be home soon. Tell uncle that I think of him whenever I look at our leader's cuff, uncle having been a locksmith. Ask who oiled the guns."}
  - {tells: danger, at: [store], glance: "A **pie** is labelled Guests Only, Tomorrow.", text: "**Pie:** Peach, from <hero>. The crust has one finger hole, and a dead mouse lies under the shelf. A slice deals <harm deadly>."}
  - {tells: bargain, at: [church], text: "**Law book:** <villain> comes here to study it. It falls open where it says that one who gives up an accomplice may have exile in place of the rope."}
rule:
  text: The promised pardon covers no fresh blood. So <band> will not strike first while a voter of <town> can see them, or they think that one can. They may still stand in the way. The Committee, who see nothing, do not count.
  taught:
    glance: A **placard** shows an eye under a bowler hat, and a fist crossed out.
    details: ["**Placard:** NOT IN FRONT OF VOTERS. In these parts, a bowler means a voter."]
  tested:
    at: [street]
    glance: A **sign** says OTHER VISITORS THIS WAY, and points behind a canvas screen.
    details: ["**Sign:** Whoever obeys it makes <save dodge> or is netted, for <harm slight>, and is asked their business in the old way. The screen is so that no voter sees."]
  usable: "**Witness:** With a voter in sight, <villain> must smile and take the first blow, or the irons. If <villain> is goaded into striking first, the pardons are void, and <band> scatter."
scenes:
  - at: [Blacksmith's]
    glance: Deputies' **stars** are being cut here, out of old tins.
    details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
  - at: [Freight yard]
    glance: A **drill manual** hangs on a string here.
    details: ["**Drill manual:** Given one of its orders in a parade voice, any of <band> obey once, before thinking."]
  - at: [Freight yard]
    glance: An old **arrow** is scratched here, low down.
    details: ["**Arrow:** It showed the traitor where to halt the posse. <chief> would recall that <hero> dismounted to look for it."]
  - at: [Bank]
    glance: Blank **warrants** have been filled in here, ready for the first day.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
  - at: [Undertaker's]
    glance: A **bowler** has been hidden here, with a bullet hole in it.
    details: ["**Bowler:** <hero>'s, shot while it lay on the ground. In it, a stranger passes for a voter at a distance."]
rumours:
  - {text: "<hero>'s sling has changed arms.", truth: true}
  - {text: "Some of the hostages' letters have come with holes cut in them.", truth: true}
  - {text: "<band> have been horribly polite this week.", truth: true}
  - {text: "<villain> keeps better order than <chief> ever did.", truth: true}
  - {text: "The posse fought to the last cartridge.", truth: false}
  - {text: "<chief> took a bribe to surrender.", truth: false}
countdown:
  - {when: After two hours, text: "<hero> goes to <lair>, and warns that the mayor has hired strangers."}
  - {when: After six hours, text: "The last letters are collected from <jail>. Each guest has been asked to mention feeling feverish."}
  - {when: After twelve hours, text: "<villain> leaves <barber> for <town>, very clean, with all of <band> and the badge."}
  - {when: After fourteen hours, text: "As the vote is taken, the Committee carry the pie to <jail>."}
