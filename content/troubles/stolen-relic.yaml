name: The stolen relic
about: The occupants have stolen a holy thing that cries out when it is carried, and the town stole it first.
aka: [theft, stolen, stole, steal, heist, robbery, burglary, relic, artefact, artifact, idol, heirloom, stolen treasure, holy relic, steal it back, break in, caper]
open: true
needs: [band, hands]
avoids: [peaceful, space, tiny]
shuns: [huge, afloat]
themes: [dungeon, caverns, city, manor, frontier]

titles: [The Singing Bone, Twice Stolen, A Quiet Job at <site-name>]
wrong: Six days ago <band> stole the Midwife's Jaw from <town>. Water in which it is dipped cures fever, and it sings whenever it is carried.
now: <villain> never strays far from the Jaw, and a buyer comes tomorrow. The Hill People have come too. <town> stole it from them, eighty years ago.
hook: There are nine in the fever ward of <town>, and the relic that would cure them has been carried off to <place>. <sexton> offers <worth rich> for the Midwife's Jaw, and advises stealth, though it sings when carried.
failure: The Jaw goes into a private cabinet, far away. Seven of the nine die, and the same goes on in the hills.
routine:
  - <band> carried the Jaw home singing, and are sick of the tune. They have built it a case on wheels in <packing>. Since a burglar was caught, <villain> stays in <lair> with it.
  - The Hill People are let stay in <pilgrim-room>, because they pretend to be saving up for a dose of the water. They have one cart and one chance, and are waiting for a diversion.
goal:
  name: The Midwife's Jaw
  value: princely
  text: Brown bone in a hinged gold cage. It sings, loudly, while any person bears its weight. Inside the cage, on the bone, is an older inscription, which gives it to the hill people for ever.
rooms:
  - id: packing
    name: Packing place
    depth: middle
    size: [small, medium, large]
    looks:
      - glance: A padded **case** on wheels stands among shavings and straw, with a jaw-shaped hollow in it.
        details: ["**Case:** Built for the buyer. It moves the Jaw in silence, if it is slid and not lifted on any steps. A small person would fit under the padding."]
        props: {container: the padded case, cover: the straw, small-things: the nails}
        marks: [cart, crates]
        hiding: [in the straw]
lair:
  looks:
    - glance: A **stand** has been set up in the open, ringed by six loose teeth on threads.
      details: ["**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."]
lock:
  door: new plank door
  key: Buyer's key
  text: The lock went on after the burglar. <villain> has the other key, and this is for whoever shows the buyer in.
  force: Picking it needs <check tinker>. The word Harvest gets it opened from inside.
  to: [lair]
  at: [watch, packing]
  found: kept by the sentries, who expect the buyer
people:
  - {id: sexton, role: "who kept the Jaw, and has read the inscription", where: elsewhere}
  - id: thief
    role: who was sent before the party
    where: captives
    seen: "**<thief>** is held here, in very soft shoes."
    text: Got as far as picking it up. Knows the way to <lair>. Given back the roll of picks, will get the Jaw off its stand in silence, for a third of the fee.
  - id: pilgrim
    role: who leads the Hill People
    where: near
    at: [animals, rest, growing, meeting]
    seen: "**<pilgrim>**, pitted by old fever, is greasing the wheels of a toy cart."
    text: Has lost four of a family to what the Jaw cures. Will lend the cart, which carries it silently, and help as far as the way out. After that it is a race, and the party are told so.
band:
  wants: to be paid for the thing, and rid of its noise
  offers: to dip it once, for one patient, at <price 100>
  next_move: They clear a path for the buyer.
  view: Beggars. They have been hanging about for days.
  orders:
    watch: to know whether the party are the buyer's people, come early
    eat: to stop humming that tune
    sleep: nobody to pick the thing up for just one night
factions:
  - name: The Hill People
    leader: pilgrim
    creature:
      name: Hill pilgrim
      plural: Hill pilgrims
      number: 1d3+1
      level: 2
      role: skirmisher
      attack: sling
      look: Lean, scarred by fever, and barefoot by choice.
      special: They know the Jaw's song, and can sing it from elsewhere to draw off a pursuit.
      doing:
        - <count> **hill pilgrims** are practising a tune, without sound.
        - <count> **hill pilgrims** are rigging a line and a little basket.
      wandering: 1d3+1 **hill pilgrims**, leading a muzzled goat.
    wants: the Jaw back where it was born
    offers: a cart, a goat and a false alarm
    next_move: They make their own attempt, whether or not the party are ready.
    view: Thieves, like the last lot.
    signs:
      - Tiny wheel tracks cross <ground>.
      - The prints of bare feet and a goat pause here, and go back.
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight, and bring the nearest of <band> at a run. Thrown, rolled, floated or carried by an animal, they are silent.
  taught:
    at: [entrance]
    glance: A **chip of tooth** lies where the thieves dropped it, in a ring of footprints.
    details: ["**Chip of tooth:** Picked up, it hums, and is too small to be heard far. Tossed, it stops until it is caught. Pushed along with a stick, it is silent."]
  tested:
    at: [way, travel, goods]
    glance: A fat **purse** has been left in plain view.
    details: ["**Purse:** Bait for burglars, which <band> know better than to lift. It holds <worth modest>, and a back tooth sewn into the lining, which bellows. <1d4+1> of <band> come for whoever has it."]
  usable: "**Teeth:** <band> have orders to fall on whoever is singing, without looking or asking. A tooth slipped onto <villain> (<check sneak>) gives three rounds of that."
scenes:
  - at: [sleep]
    glance: "**Rags** have been stuffed into every chink here, against the singing."
    details: ["**Rags:** Those who rest here hear the Jaw and the alarm, and nothing less."]
  - at: [travel]
    glance: The thieves made a **litter** for the relic, and have thrown it down here.
    details: ["**Litter:** The Jaw still sang, since people bore the poles. Dragged like a sledge, it would be silent."]
  - at: [way]
    glance: "**Planks** have been laid over every bump here, for the buyer's wheels."
    details: ["**Planks:** Anything on wheels can cross here at a run. Pulling them up would delay the buyer for an hour."]
  - at: [meeting]
    glance: <band> have been drilling here, on a **dummy** with a tin whistle in its mouth.
    details: ["**Dummy:** Every blow has landed from behind. They are taught to club whatever sings, and not to look at the face."]
  - at: [rest]
    glance: Somebody has a private hoard of **earplugs** here, not quite hidden.
    details: ["**Earplugs:** Wax, six pairs. Any of <band> would leave a post for ten minutes to get one."]
  - at: [food]
    glance: Things for the buyer's **supper** have been put by here, with a card.
    details: ["**Supper:** The card says, For five, all masked. Do not stare, and do not ask names."]
  - at: [goods]
    glance: The **trappings** of the relic's shrine have been dumped among the things here.
    details: ["**Trappings:** Candlesticks (<worth modest>), and a plaster Jaw, used in wet weather. It would fool <villain> from ten feet."]
  - at: [work]
    glance: A **curl** of gold, knocked off the Jaw's cage, waits here to be mended.
    details: ["**Curl:** It lay against the bone, and has taken the print of the words TO THE HILLS FOR EVER. <sexton> would pay to have it lost."]
  - at: [records]
    glance: <band> planned the theft here, from a **guide book** to <town>.
    details: ["**Guide book:** It says that the Jaw was found eighty years ago, by forty armed men, and came home quietly on a donkey."]
  - at: [worship, burial]
    glance: The Hill People were let in here once to pray, and left knotted **cords**.
    details: ["**Cords:** A knot for each death from fever since the Jaw was taken. Asked about them, <pilgrim> will consider sharing it."]
  - at: [water]
    glance: The Jaw was dipped here. A sealed **bottle** is marked with a price.
    details: ["**Bottle:** It is one dose, and would cure one of the nine. A bowl beside it shows how the Jaw was floated, in silence."]
  - at: [view]
    glance: A **line and basket** lie here, blacked with soot, where the Hill People have hidden them.
    details: ["**Line and basket:** Sixty feet, with two pulleys. Once it is made fast at both ends, nobody bears the weight."]
  - at: [animals, growing]
    glance: A spare **goat** of the Hill People's has strayed here, in a little pack saddle.
    details: ["**Goat:** It can carry the Jaw in silence, and follows anyone with salt. It stops to eat everything else."]
signs:
  faint:
    - A flake of gold leaf from the relic clings to <post>.
    - The thieves have left their wax earplugs on <surface>.
    - A ribbon from the relic's shrine has been trodden into <ground>.
  plain:
    - A sack lies here, stuffed with rags in a vain attempt to muffle the Jaw.
    - One of <band> has scratched the notes of the Jaw's tune here, and then stabbed them.
    - A drawing of a jawbone is chalked on <cover>, with a very large price.
  strong:
    - A notice says, DO NOT PICK IT UP, SOME OF US ARE TRYING TO REST.
    - So near the Jaw, the party's aches and sniffles fade.
    - A buyer's receipt lies ready on <surface>, with the sum left blank.
clues:
  - tells: truth
    at: [entrance]
    glance: A **rubbing** lies folded here, dropped by one of the Hill People.
    text: "**Rubbing:** Of an empty shrine in the hills. Its hollow is the shape of the Jaw, and it is a century older than <town>."
  - tells: deadline
    at: [watch, eat, records]
    glance: A **letter** on thick paper is tucked away here.
    text: "**Letter:** It is from the buyer. <villain> passed it on, so that <band> would know whom to expect."
    handout: My agent will call tomorrow, with four servants, all masked. You have not met. The word is Harvest. The agent will wish to be left alone with the piece.
  - tells: person
    at: [store, goods]
    glance: A roll of **picks** has been tossed in here, with a label.
    text: "**Picks:** Good ones (<edge> with locks). The label says, Off the burglar, now in <thief-room>."
  - tells: bargain
    at: [packing]
    glance: A packing **note** is tied ready to a nail.
    text: "**Note:** It warns the buyer that the Jaw is cracked at the chin. Loose teeth cure nobody, but either half would still cure one in two."
rumours:
  - {text: "The thieves could be heard for two miles.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "The midwife whose jaw <town> says it is lies buried there, with a complete head.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
  - {text: "Wrap it in wool, and it cannot be heard.", truth: false}
countdown:
  - {when: After four hours, text: "<villain> polishes the Jaw in <lair>. Its song is heard everywhere, and for ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "The Hill People set out with their cart. It overturns on the way, and two of them join <thief> in <thief-room>."}
  - {when: After twenty hours, text: "The buyer's agent reaches <entrance>, with four masked servants."}
  - {when: After a day, text: "The Jaw leaves <lair>, on wheels."}
endings:
  - "**Return it to <town>.** The nine recover. The hills go on burying theirs, and next time will come armed."
  - "**Let it go home.** There is no fee, and the sick must be carried four days to it. Two die on the way."
  - "**Break it in two.** Each half cures one in two. It never sings again, and both peoples call it sacrilege."
