name: The anniversary
about: A shameful night is being staged again by its victim, with the party in the empty parts.
aka: [haunted, haunting, vengeful spirit, vengeful ghost, restless spirit, revenant, revenge, vengeance, time loop, same night, repeating, reliving, old crime, guilty secret, past sin, unfinished business]
open: true

titles: [The Same Night at <site-name>, Supplies for Five, Nobody Heard Anything]
wrong: Thirty years ago, when a killing cold had emptied <place>, six travellers were stranded there. They had one heated shelter, and supplies for five. They sent one for fuel, voted in a hat to bar the hatch, and sat through the knocking. Afterwards they said that there had only been five.
now: Tonight the one who was shut out, <villain>, is setting the scene again, chalking a place for each thing. It wants the night run once more with the party in it, to learn whether anybody would have done otherwise.
hook: <witness>, the last of five people who were once rescued from <place>, offers <worth rich> to have a certain hat brought out within six hours, and will not say why it must be tonight.
failure: The night ends as it did before. One of the party is the sixth, and the rest remember that there were never so many of them.
routine:
  - Each year the Sixth walks its errand from <errand> to <lair>, and knocks. Whoever else lives here looks the other way, and it takes no notice of them. This year it wants an answer, since the last of the five is dying. It has six hours, until the time when the knocking stopped.
  - The Understudies arrived today, and are rehearsing in <wings>. Their leader has not yet dared to go and face the Sixth, and so has never looked in the hat.
villain:
  name: The Sixth
  unique: true
  level: 7
  role: caster
  attack: broken knuckles
  look: The ghost of the one who was shut out. It is young, in a thin coat, with hands worn to the bone.
  wants: [to know who voted which way, to be let in]
  special: Once a round it names someone, who must make <save resist> or be unseen and unheard by their friends until they knock on something and are answered.
  doing:
    - "**The Sixth** is moving a cup an inch to the left, and standing back."
    - "**The Sixth** is counting five blankets, over and over."
goal:
  name: The hat
  value: modest
  text: The five ballots are still in it. Four say Out, and one says In. That one is the cook's boy's, floury and misspelt, though <witness> has always remembered writing it. The Sixth cannot bring itself to look.
rooms:
  - id: wings
    name: Wings
    depth: middle
    size: [small, medium, large]
    dead_end: true
    looks:
      - glance: Blankets on a line screen off a mirror, and a trunk of **clothes** thirty years out of date.
        details: ["**Clothes:** The five's, bought up by the twin. The Sixth takes whoever wears a set for its owner, and asks them a question before it strikes."]
        props: {container: the trunk, cover: the blankets}
        marks: [chest]
  - id: errand
    name: Fuel store
    depth: deep
    size: [small, medium]
    dead_end: true
    looks:
      - glance: Frost furs an empty **fuel locker**. A thin **scarf** is caught in its lid.
        details:
          - "**Fuel locker:** It held the only fuel that winter, and the Sixth was sent to it. A slip inside says All Taken, and is initialled by <witness>, the day before the errand."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        props: {container: the fuel locker}
        marks: [chest]
traps:
  - name: That night's cold
    at: [goods, animals, growing, burial]
    tell: A chalk line rings a patch of white **frost**, with a dropped mitten outlined in the middle.
    trigger: Stepping over the line.
    effect: It is as cold as it was that night, for <harm slight> a round.
    bypass: Knock the mitten off its mark, with a pole or a throw.
lair:
  looks:
    - glance: The shelter stood here. Five **seats** are drawn round a hat. A barred **hatch** stands by itself behind them, in a frame, attached to nothing.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one behind the hatch."
        - "**Hatch:** Once anyone sits, the Sixth goes behind it and knocks. Lifting the bar then lets it in, and ends the night. It takes a year of life from each person present, as its share."
people:
  - id: witness
    role: the last of the five
    where: near
    at: [beside entrance, rest, meeting]
    seen: "**<witness>**, old and well dressed, could not wait at home after all, and drove on ahead, and has got this far."
    text: Remembers voting to let the Sixth stay. Wants the hat as proof, to show a grandchild. Shown the diary, remembers the truth, and will go and lift the bar.
  - id: sibling
    role: the victim's twin, who leads the Understudies
    where: wings
    seen: "**<sibling>**, fifty, is handing out pages of a script."
    text: Learnt of the barred hatch only this year, at a deathbed. Has tricked the children of the five into coming, and means one of them to be shut out. Would relent on hearing that one ballot said In.
band:
  wants: the night over, and the knocking stopped
  offers: free passage, to those who go to end it
  next_move: They draw back towards <entrance>, away from the knocking.
  view: They are not quite themselves, and are best left alone.
  orders:
    watch: someone to go and answer that knocking
    eat: to know why their portions keep coming out one short
    sleep: one night without the knocking
factions:
  - name: The Understudies
    leader: sibling
    creature:
      name: Understudy
      plural: Understudies
      number: 1d3+1
      level: 1
      role: minion
      attack: walking stick
      look: Grown children of those who barred the hatch, in their parents' old clothes.
      special: They slip in and out of their parts. Called by their own names, they are themselves for a minute, and very frightened.
      doing:
        - <count> **understudies** in old-fashioned clothes are dividing a loaf into five.
        - <count> **understudies** in old-fashioned clothes are talking loudly, so as not to hear something.
      wandering: 1d3+1 **understudies**, counting the party and finding one too many.
    wants: somebody else to be the sixth
    offers: a seat, and a promise of their votes
    next_move: They pick the weakest of the party, and stop using that name.
    signs:
      - Five cups stand on <surface>. A sixth has been put out of sight.
      - An old coat hangs on <post>, with a page of lines pinned to it.
rule:
  text: The things of that night have come back, and the Sixth has chalked round each. While every such thing in a room is on its mark, none of them can be harmed or changed. Move one, and they are all ordinary until it is put back.
  taught:
    at: [entrance]
    glance: A **candle** burns inside a chalk ring, beside a spoon in a chalk outline.
    details: ["**Candle:** It cannot be blown out, and grows no shorter. Move the spoon and it gutters like any other. In ten minutes the spoon is back."]
  tested:
    at: [way, travel]
    glance: A **stove** lies tipped across the way, in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Stove:** The Sixth put it back an hour ago, as it fell when the six ran for shelter. Nothing quenches the fire, and passing deals <harm serious>. Kick the boot away, and it is thirty years cold."]
  usable: "**Out of place:** The Sixth cannot be hurt while the seats and hat are on their marks. It spends a round putting back each thing that is moved."
scenes:
  - at: [beside errand, threshold]
    glance: Frosty **footprints** go by here at a walk, and come back at a run.
    details: ["**Footprints:** The Sixth's, on the errand. The walking ones lead to <errand>, and the running ones to <lair>."]
  - at: [travel]
    glance: A **lantern** stands on its chalk mark, beside an outlined match.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly dry. Taken, it burns ten minutes, and shows whoever has been made unseen."]
  - at: [meeting]
    glance: Six **cups** stand on chalk marks here, from before things got bad.
    details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
  - at: [rest]
    glance: Six **blankets** are laid out in chalk outlines. One is much thinner.
    details: ["**Blankets:** The Sixth's. Unnoticed inside are the cook's boy's gloves. Shown them, the Sixth wonders about him, and loses a round."]
  - at: [food]
    glance: Ration **tins** stand on chalk marks, in five stacks, with one tin behind a bag.
    details: ["**Tins:** <witness> hid that one before the count, and initialled it. Shown it, the Sixth goes for the witness first."]
  - at: [goods]
    glance: The travellers' **luggage** stands in chalk outlines, five bags together and one apart.
    details: ["**Luggage:** The odd one has had its label cut off. Inside is a letter from <sibling>, with the Sixth's name. Called by that, it cannot name anyone."]
  - at: [work]
    glance: A **saw** lies in a chalk outline, beside the offcut from a heavy bar.
    details: ["**Saw:** The bar was cut before the errand, and so before the vote. Told that, the Understudies will not vote."]
  - at: [records]
    glance: The rescuers' **report** lies on its chalk mark.
    details: ["**Report:** It lists five saved, and six pairs of boots. It would make the Understudies stop and ask their own questions."]
  - at: [worship, burial]
    glance: A long **outline** is chalked here, with nothing in it.
    details: ["**Outline:** The five hid the body here, and ten minutes' digging finds the bones. Seated in <lair>, they count as being let in."]
  - at: [water]
    glance: A **basin** of pink ice stands on its chalk mark, with a scrubbing brush.
    details: ["**Basin:** The five washed the outside of the hatch before help came. Whoever looks in sees <witness> scrubbing hardest, and can say so."]
  - at: [view]
    glance: A **signal flare** lies unfired in a chalk outline.
    details: ["**Signal flare:** A dud. The Sixth saw the rescuers' lights, far off, and ran back with the news. Told that, the Understudies give up their parts."]
  - at: [animals, growing]
    glance: A little **hollow** has been scraped here, and ringed with chalk.
    details: ["**Hollow:** The Sixth tried to keep warm in it, between knockings. It will not look here, so one person can hide."]
signs:
  faint:
    - An empty ration tin, thirty years old, stands in a chalk outline.
    - A watch lies on <surface>, in a chalk outline, stopped at four.
    - Six sets of wet footprints go in, and five come out. They do not dry.
  plain:
    - Rations have been worked out on <post>, dividing by six and then by five.
    - Somebody knocks, politely, on nothing that can be seen.
    - Six names are chalked here. One has been rubbed out with a sleeve.
  strong:
    - There is a burst of knocking, made with both hands.
    - Five pairs of wool earplugs lie in chalk outlines.
    - For a moment nobody can think of one companion's name.
clues:
  - tells: person
    at: [entrance]
    glance: One of the Understudies has dropped an **invitation**.
    text: "**Invitation:** It promises a legacy to the heirs of the five, if they will take part in a small play, in <sibling-room>. It is signed by <sibling>."
  - tells: truth
    at: [records, goods, work, food]
    glance: A **diary** lies shut on its chalk mark.
    text: "**Diary:** It is <witness>'s, left behind thirty years ago. The Sixth has not dared to open it. It ends with that night."
    handout: It stopped about four. Help came at six, so there would have been plenty. We have agreed what to say. I wrote Out. I shall tell myself that I did not, every day, until it is true.
  - tells: weakness
    at: [work, goods, travel]
    glance: A stub of **chalk** lies by a mark that has been redrawn many times.
    text: "**Chalk:** The Sixth believes any mark made with this. Draw a new outline in <lair>, and it will move a seat there itself, and be open to harm without knowing why."
  - tells: bargain
    at: [errand]
    glance: A **question** has been scratched low down, with a fingernail.
    text: "**Question:** WAS IT ALL OF YOU. The hat in <lair> holds the answer. Hearing that one said In, the Sixth will stop for a minute, and can be talked to."
rumours:
  - {text: "Five were rescued from <place> thirty years ago, with food to spare.", truth: true}
  - {text: "None of them would ever have a knocker on the house.", truth: true}
  - {text: "Several of their children have been called away this week.", truth: true}
  - {text: "On one night of the year, things that are moved there get put back.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "Whatever you do, never answer the knocking.", truth: false}
countdown:
  - {when: After one hour, text: "The party's food is found at <entrance>, divided into one share too few."}
  - {when: After three hours, text: "<witness> leaves <witness-room>, walking like someone thirty years younger, and takes a seat in <lair>."}
  - {when: After five hours, text: "The vote is taken in <lair>. The party's absent votes count as Out."}
  - {when: After six hours, text: "One of the party is behind the hatch in <lair>, and the bar is down."}
endings:
  - "**Let it in.** It eats, and is gone. Everyone present is a year older, and <witness> did not have a year."
  - "**Read out the ballots.** The Sixth is content with one friend, and takes only <witness>, the last who voted Out."
  - "**Scatter the scene, and destroy it.** The heirs go home. There were only ever five, and even the twin forgets."
