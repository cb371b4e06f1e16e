name: The new hole
about: An amateur has opened a gap to somewhere else, and the occupants are widening it for what waits there.
aka: [portal, rift, gateway, breach between worlds, another world, other dimension, other side, came through, coming through, invasion, invading, incursion, tear in reality, wormhole, crack in the world]
open: true
needs: [band]
avoids: [peaceful, tiny]
shuns: [settled, afloat, space]

titles: [The Draught at <site-name>, The Red Country, Twelve Years of Rest Days]
brings_band: true
wrong: <digger> felt a draught in <place>, coming out of thin air, and spent twelve years of rest days prising at it with a jack. Four days ago it opened, on another world. Something huge there began to call, and <band> came to answer.
now: The jack still holds the gap open. <villain> obeys the call, and is having the gap forced wider.
hook: <digger> took a club of friends to <place>, to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have the digger back, and the jack that holds the hole open taken out.
failure: The gap splits to forty feet, and can never be shut. The thing that was calling comes through, and it is the smallest of its family.
routine:
  - <band> gather twice a day to heave at the gap in <lair>, and the jack's ratchet keeps each inch. They keep <digger> alive, in case it breaks. The call gets hold of anyone who spends a night in earshot, unless they have wool over their ears.
  - The club's treasurer got out, and came back yesterday with shareholders, the Claimants. They are camped in <claimant-room> with wool in their ears. <band> let them by, as long as they are carrying timber.
goal:
  name: The jack
  value: rich
  text: Wedged in the gap, which has turned it to some unknown metal. Knock out its pin and the gap shuts in three rounds, on whatever is in it.
rooms:
  - id: den
    name: Digger's den
    depth: deep
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: Twelve years of rest days have furnished this nook with a deck chair, a dog's bowl and a rack of failed **jacks**.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {shelving: the rack, small-things: the spanners}
        marks: [workbench, chairs]
        hiding: [in the tea caddy]
lair:
  looks:
    - glance: A **gap** stands in the air, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** The opening is as wide as a barn door. A mile in, three specks on a tall rock are waving a shirt."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
traps:
  - name: Red burrs
    at: [den]
    tell: Red **burrs** lie where the dog shook them off, and all are facing the party.
    trigger: Coming within a yard of them.
    effect: They jump, and take root. Make <save dodge>, or take <harm slight> each round until they are picked off.
    bypass: Wait for the gust, when they all cling to the ground.
people:
  - {id: spouse, role: who has waited through twelve years of rest days, where: elsewhere}
  - id: digger
    role: who opened the gap
    where: captives
    seen: "**<digger>** is kept here, with ruined fingernails, and a knitted hat pulled over both ears."
    text: When <band> came, three friends ran the wrong way, through the gap, with the picnic, and are given up for dead. Told that they live, the digger will go in for them, and asks only that the party guard the jack for two hours.
  - id: claimant
    role: the club's treasurer, who leads the Claimants
    where: near
    at: [goods, work, records, rest]
    seen: "**<claimant>** is lettering a board with the words Private Property."
    text: Has seen what the pebbles are made of over there, and has sold shares. Says that three club members who ran through the gap are certainly dead, and takes care not to look.
band:
  wants: the gap wide enough for the thing that calls
  offers: a way in, for those who will carry timber
  next_move: They leave their other posts, and all heave together.
  view: They help to keep it open, and so are left alone.
  orders:
    watch: nobody let by who means to shut the gap
    eat: to be done, and back at the gap
    sleep: to go on dreaming of the call
factions:
  - name: The Claimants
    leader: claimant
    creature:
      name: Claimant
      plural: Claimants
      number: 1d3+1
      level: 1
      role: soldier
      attack: crowbar
      look: Shopkeepers in new outdoor clothes, roped at the waist.
      special: The wind cannot shift them while they are roped. Cut it, and they all go together.
      doing:
        - <count> **claimants**, roped together, are weighing a red pebble.
        - <count> **claimants**, roped together, are driving in a peg.
      wandering: 1d3+1 **claimants**, carrying a beam towards <lair>.
    wants: the gap kept open, and theirs
    offers: rope, pegs and a hundredth share
    next_move: They prop the gap with beams, so that the jack is not enough.
    view: A nuisance, but they are doing the heavy work.
    signs:
      - A rope has been made fast to <post>, with far too many knots.
      - A claim number is chalked on <cover>.
rule:
  text: The gap breathes gently out, and every ten minutes, after a round of dead calm, hard in. Far from it the gust is a mere draught. Close by, where the ground is scoured red, it drags those who are not roped or holding on twenty feet, failing <save brace>.
  taught:
    at: [entrance]
    glance: A paper **windmill** has been stuck up here, beside a coil of rope.
    details: ["**Windmill:** It turns lazily, stops dead, and then spins the other way. The club put it here to time the gusts. The rope, fifty feet of it, comes away."]
  tested:
    at: [threshold, way]
    glance: The gusts funnel through here, and have scoured it red. Dropped **tools** have lodged in a drift, points outward.
    details: ["**Tools:** <band> cross just after a gust. For others, one comes 2 times in 6, and whoever is dragged onto them takes <harm serious>."]
  usable: "**Gust:** The ground is scoured red round the gap. <villain> takes hold in the calm. Hurt or shoved in that round, <villain> is sucked through, and needs ten minutes to get back."
scenes:
  - at: [sleep]
    glance: Long **scuffs** show that whoever sleeps here goes on hauling all night.
    details: ["**Scuffs:** Any of <band> whose ears are stopped is free of the call in ten minutes, and furious with it."]
  - at: [way]
    glance: The digger has chalked **readings** of the draught along here, each with a date and an arrow.
    details: ["**Readings:** They are twelve years old. The figures rise all the way to <lair>."]
  - at: [travel]
    glance: The Claimants have tried out a **hand line** here, on new pegs.
    details: ["**Hand line:** It is forty feet long, and comes away. Pegged down, it holds four people against any gust."]
  - at: [meeting]
    glance: The club heard the digger's lecture here. A **banner** says I TOLD YOU SO.
    details: ["**Banner:** Five have signed it, for the occasion. It is twenty feet long, and could be read from the rock beyond the gap."]
  - at: [rest]
    glance: Three **coats** have been thrown down here by <band>, who found them lying by the gap.
    details: ["**Coats:** They belong to the missing friends. One holds a child's drawing. Shown it, the Claimants ask their treasurer some hard questions."]
  - at: [food]
    glance: The club's second **hamper** was put here to keep, and is gritty with red sand.
    details: ["**Hamper:** A stale cake, and six bottles of lemonade. Each hour's walk in the red country without a drink deals <harm slight>."]
  - at: [goods]
    glance: Some spare **beams** lie here, which the Claimants have not found yet.
    details: ["**Beams:** Whoever shoulders one is let by as a helper. Sawn half through and handed over, they would not delay the gap's shutting."]
  - at: [work]
    glance: The digger once borrowed this place to cast a **spare pin**, and left it to cool.
    details: ["**Spare pin:** It is soft lead, a mistake. Swapped for the real one, it shears after two hours, with nobody near."]
  - at: [records]
    glance: The digger's old **logbooks** have been put here for posterity, in a biscuit tin.
    details: ["**Logbooks:** Year nine says, Heard something through the crack. Had a nap by it, and woke up pulling. Wool stops this."]
  - at: [worship, burial]
    glance: One of <band> has scratched a **likeness** here of the thing that calls.
    details: ["**Likeness:** It has no eyes, and very many feet. It hunts by tread, and passes over whoever stands still."]
  - at: [water]
    glance: Whatever is wet here has a skin of red **silt**.
    details: ["**Silt:** It slides towards the gap a round before each gust. Ten minutes' panning yields ruby grit (<worth trifle>)."]
  - at: [view]
    glance: The digger has mounted a **wind gauge** here, made of spoons.
    details: ["**Wind gauge:** It comes away whole, and pings as each calm begins. Whoever carries it is never caught by a gust."]
  - at: [animals, growing]
    glance: The digger's dog fetched a red **bone** out of the gap, and half buried it here.
    details: ["**Bone:** It is a paring from a toenail, four feet long. <band> cower from whoever holds it up, once."]
signs:
  faint:
    - A warm draught comes and goes, smelling of struck flint.
    - The digger once pencilled on <post>, Not here, try further in.
    - Red dust has settled on <surface>.
  plain:
    - A club member's hat has blown here, and is full of red sand.
    - A dead red burr, blown from the other side, has tried to take root here.
    - A club member's napkin has blown against <cover>.
  strong:
    - Everything here has a second shadow, a red one.
    - One side of <post> has been polished by blown red sand.
    - A very deep call, more felt than heard, makes the party want to go and help.
clues:
  - tells: person
    at: [entrance]
    glance: A **dog's lead** lies here, chewed through, with a note pushed into the loop.
    text: "**Dog's lead:** <digger> tried to send word by the dog, which got this far with it. The note says, Held in <digger-room>, bring rope."
  - tells: truth
    at: [threshold, way]
    glance: A **paper dart** lies here, gritty with red sand.
    text: "**Paper dart:** It rode a hot wind out of the gap yesterday, and has been kicked along to here. There is pencil on one wing."
    handout: Three of us alive, on the tall rock, two too weak to walk. Water for two days. The big ones sleep when the second sun is up, about six hours in twelve. Please do not shut it.
  - tells: weakness
    at: [den]
    glance: The digger's **drawing** of the last jack is pinned up.
    text: "**Drawing:** One tap on the pin, from the left, drops it. A cord tied to the pin would do it from sixty feet. A note adds, Wait for the calm, and hold on."
  - tells: danger
    at: [claimant]
    glance: A **share certificate** is on show, under a red pebble.
    text: "**Share certificate:** Signed <claimant>, and promising a permanent way through. The pebble is a ruby (<worth modest>)."
rumours:
  - {text: "<digger> always said that it went somewhere.", truth: true}
  - {text: "The dog came home red, and will not face the wind.", truth: true}
  - {text: "The club's treasurer got out, and has been quietly buying timber.", truth: true}
  - {text: "A pedlar slept near <place>, dreamt of being called, and woke up pulling at a tree.", truth: true}
  - {text: "It will heal by itself.", truth: false}
  - {text: "Nobody can breathe on the other side.", truth: false}
countdown:
  - {when: After two hours, text: "A second sun rises in the gap in <lair>. For six hours the big ones beyond it sleep."}
  - {when: After six hours, text: "The Claimants set beams in <lair>. These take ten minutes to clear before the gap can shut."}
  - {when: After twelve hours, text: "The gusts grow. All of <lair> is scoured red, and they come every five minutes."}
  - {when: After a day, text: "The gap in <lair> splits, and the first big one puts its head through."}
endings:
  - "**Shut it now.** <town> is safe. Three people on a rock see it close."
  - "**Go in for them first.** Carrying two of them, it is two hours there and back, and somebody must stay by the pin, ready to pull it regardless."
  - "**Prop it narrow.** <town> grows rich on pebbles, and keeps a guard on it. Things on the other side go on calling, and in time the guards listen."
