name: The two gangs
about: A murder on the eve of a peace, with each side's colours left by the body.
aka: [murder, murdered, murderer, murder mystery, whodunit, killer, killing, assassin, assassination, found dead, dead body, stabbed, feud, vendetta, gang war, rival gang, rival family, turf war, framed]
open: true
needs: [band, peaceful]
avoids: [tiny]
shuns: [underground]

titles: [Red and Grey, A Death at <site-name>, The Peacemaker's Wake]
wrong: Two gangs, the Reds and the Greys, were to end twenty years of feud today, in <place>. Last night <victim>, who arranged it, was stabbed, and found with a red rag in one hand and a grey in the other.
now: The killer is <villain>, who has carried messages between the two for twenty years, for a fee, and altered most of them. The victim had begun comparing copies.
hook: <victim> was murdered in <place>, and in twelve hours the truce between two gangs ends. <widow> offers <worth rich> for the killer's name and the victim's missing letter case. Everyone else is somebody's cousin. The gangs' trusted go-between will be glad to help.
failure: The gangs fight it out among <band>, and thirty die. The Go-Between is thanked by both sides, and raises the fee.
routine:
  - Each gang came for the signing, and will not be the first to leave. The Reds have taken over <red-room>, and the Greys <grey-room>, with more of each waiting outside. Their weapons are locked in <arms> until the truce ends, and sticks do not count.
  - <band> feed both sides, in separate sittings. The leaders speak only through the Go-Between, who has been lent <lair> as neutral ground, and whom nobody has thought worth a candle.
villain:
  name: The Go-Between
  unique: true
  level: 5
  role: skirmisher
  attack: paper knife
  look: The messenger between the gangs, and the killer. Small, tired and trusted, in a coat that is red on the left and grey on the right.
  wants: [to go on being needed]
  special: Is left-handed. Offers to help, and names a suspect from each side. If attacked without proof, cries for help, and both gangs turn on the party.
  doing:
    - "**The Go-Between** is writing letters of condolence, in two different hands."
    - "**The Go-Between** is cutting sandwiches for the mourners, and looks up with a sad smile."
goal:
  name: The letter case
  value: modest
  text: The victim's, with blood on the strap. It holds the drafts of twelve letters, each pinned to what arrived. The first offered an apology, twenty years ago.
rooms:
  - id: table
    name: Peace table
    depth: middle
    purpose: everyday
    looks:
      - glance: A table has been laid with a red and grey cloth. The **treaty** lies on it unsigned, beside two **cups**.
        details:
          - "**Treaty:** It binds both gangs, if the leaders sign in each other's sight."
          - "**Cups:** The victim poured for a friend last night. The guest's handle is turned to the left."
        props: {surface: the table, post: a chair back}
        marks: [table, chairs]
        hiding: [under the tablecloth]
  - id: arms
    name: Truce store
    depth: middle
    dead_end: true
    size: [small, medium]
    looks:
      - glance: A plank lock-up holds both gangs' **weapons**, in two heaps, with a list.
        details: ["**Weapons:** Enough for sixty. By the list, everyone was searched on arriving except the Go-Between. With these gone, the battle would be a brawl."]
        props: {cover: the heaps of weapons}
        marks: [racks]
        hiding: [in a scabbard]
lair:
  looks:
    - glance: A travelling **desk** has been set up here, with two inks and two seals.
      details: ["**Desk:** Its false bottom holds the letter case. The Go-Between has not been able to burn the best work of a lifetime."]
lock:
  door: twice-sealed plank door
  key: Truce key
  text: It is tied with red and grey ribbon. Both gangs agreed that <band> should hold it, being cousins to each.
  force: A crowbar opens it in a minute, but both gangs look in hourly. Each gang blames the other for the broken seals.
  to: [arms]
  at: [watch, sleep]
  found: in the keeping of those on watch
people:
  - {id: victim, role: "the peacemaker, now dead and carried home", where: elsewhere}
  - {id: widow, role: who was married to the victim, where: elsewhere}
  - id: red
    role: who leads the Reds
    where: near
    at: [meeting, animals, rest]
    seen: "**<red>**, in a red scarf, is pacing, and looking at the time."
    text: Has no alibi, having hidden all night near <entrance>, as a message asked. Shown that it was forged, begins to wonder about the Go-Between, who brought it. Has never once spoken to <grey>.
  - id: grey
    role: who leads the Greys
    where: deep
    at: [rest, records, meeting, goods]
    seen: "**<grey>**, in grey gloves, sits very straight."
    text: Was summoned to <table> by a note in <red>'s writing, found the body, and ran. Shown the victim's pocket book, will agree to meet <red>.
band:
  wants: both gangs gone, and no more blood
  offers: the run of <place>, and the news that the victim asked for two cups last night
  next_move: They send the children away.
  view: We have family in them and in the Greys, and have buried some of each.
  orders:
    watch: to be sure that the party are nobody's cousins
    eat: to get through one meal without taking sides
    sleep: to rest, after sitting up with the body
factions:
  - name: The Reds
    leader: red
    creature:
      name: Red
      plural: Reds
      number: 1d4+1
      level: 1
      role: soldier
      attack: cudgel
      look: Young, loud and in red scarves.
      special: They take any dare.
      doing: ["<count> **Reds** are whittling clubs, just in case."]
      wandering: 1d4+1 **Reds**, looking for a Grey on its own.
    wants: a Grey to hang for it
    offers: muscle, for anything aimed at the Greys
    next_move: They seize a Grey, to get a confession.
    view: Good people, who should keep their heads down.
    views: {The Greys: We offered them our hand. Look what they put in it.}
    signs: [A red rag is knotted round <post>.]
  - name: The Greys
    leader: grey
    creature:
      name: Grey
      plural: Greys
      number: 1d3+1
      level: 2
      role: skirmisher
      attack: loaded cane
      look: Older, fewer and gloved.
      special: They never start a fight in front of a witness.
      doing: ["<count> **Greys** are making their wills, and witnessing each other's."]
      wandering: 1d3+1 **Greys**, walking back to back.
    wants: to strike first, the moment that it is allowed
    offers: a meal, and a long memory
    next_move: They try to buy the key to <arms> from a cousin.
    view: They have always favoured the Reds.
    views: {The Reds: We have kept all their letters. Every one is an insult.}
    signs: [A grey glove lies on <surface>.]
rule:
  text: Under the truce, whoever lights a wake candle may ask one question of anybody, who must answer. One who refuses, or is proved to have lied, may be struck by anyone.
  taught:
    at: [entrance]
    glance: A box of **candles** stands by a portrait hung with black.
    details: ["**Candles:** There are five left, each good for one question. A card sets out the custom, and says that any mourner may take one."]
  tested:
    at: [way, travel, meeting]
    glance: A **mourner** with a lit candle stands in the way, between one of the Reds and one of the Greys.
    details: ["**Mourner:** Has saved the question for strangers, and asks which side the party suspect. Naming a gang makes an enemy of it. Refusing, or a plain lie, brings a beating (<harm serious>). A true \"neither\" wins a candle."]
  usable: "**Candle:** The Go-Between must answer. Asked about a message while its sender and receiver are both present, the Go-Between must confess or be caught lying."
scenes:
  - at: [travel]
    glance: A **chalk line** runs down the middle of the way, red on one side and grey on the other.
    details: ["**Chalk line:** Both gangs note which side strangers take. Only the Go-Between walks on it."]
  - at: [travel]
    glance: A **message** from the Reds has been flung down here by a Grey.
    details: ["**Message:** It says, We are glad of your loss. Held to the light, glad was sorry. <red> would know which was sent."]
  - at: [meeting]
    glance: A **seating plan** for the peace feast is pinned up here, much altered.
    details: ["**Seating plan:** The victim put the two leaders side by side. Someone whose letters slope backward has moved them apart, three times."]
  - at: [rest, sleep]
    glance: A red **scarf** and a grey glove have been pushed out of sight together.
    details: ["**Scarf:** Two young lovers meet here. To keep it quiet, either will carry a message to their own leader, unaltered."]
  - at: [food, eat]
    glance: The peace **cake** stands uncut, iced in red and grey.
    details: ["**Cake:** By custom, those who have eaten of one cake may not fight that day. It has forty slices, and need not be recognisable."]
  - at: [goods, store]
    glance: Each gang's **peace gift** has been left here, marked REFUSED.
    details: ["**Peace gift:** Neither was ever offered. Both refusals are smudged, as by a left hand. Delivered, either gift wins a hearing with a leader."]
  - at: [work]
    glance: The **shears** here have been borrowed, and put back in the wrong place.
    details: ["**Shears:** Red and grey fluff is caught in the hinge. One person cut both rags, so neither was torn from a killer."]
  - at: [records]
    glance: The victim worked here, and left a **table of dates**.
    details: ["**Table of dates:** Every killing in twenty years came within a week of a letter. In the winter that the messenger was ill, there were none."]
  - at: [worship, burial]
    glance: Two **wreaths** lie here for the victim, one from each gang.
    details: ["**Wreaths:** Each leader wrote the card in person, and both are kind. Shown the other's, a leader says, That is not like the letters."]
  - at: [water]
    glance: A **handkerchief** has been rinsed here, and left to dry.
    details: ["**Handkerchief:** It wiped blood from something thin. One corner is stained with two inks, red and grey."]
  - at: [view]
    glance: A child has made a **den** here, to watch the gangs from.
    details: ["**Den:** The child was out of bed last night, and saw <grey> set off for <table> well after the scream."]
  - at: [animals, growing]
    glance: A long **bundle** has been hidden here, badly.
    details: ["**Bundle:** Six weapons, which the Reds have smuggled in since the murder. To keep it from the Greys, <red> will grant one favour."]
signs:
  faint:
    - A black ribbon has been tied to <post>, over a red one and a grey.
    - A garland of red and grey has been pulled down.
    - Wax from a wake candle has dripped across <ground>.
  plain:
    - The terms of the truce are pinned to <post>, and both gangs have underlined different parts.
    - An insult to the Greys is chalked on <post>. The letters slope as a left-hander's do.
    - Bets on tomorrow's battle are chalked on <surface>.
  strong:
    - A notice says, All Messages By The Usual Channel, Fee Payable In Advance.
    - A Red and a Grey have waited here for answers, and made two separate heaps of nutshells.
    - A left hand has smudged <surface> with red ink and grey.
clues:
  - tells: person
    at: [entrance]
    glance: A crumpled **message** has been thrown down.
    text: "**Message:** Dated yesterday, it asks <red> to hide near here all night, and tell nobody. It is signed by the victim, who never spelled so well, as any of <band> can say. <red> is now in <red-room>."
  - tells: truth
    at: [table]
    glance: A **stain** shows where the body lay, and a surgeon's note is pinned beside it.
    text: "**Stain:** The note says that the blow came from in front, left-handed, with something like a paper knife. Both rags were cut with scissors. Both leaders are right-handed."
  - tells: weakness
    at: [beside table, rest, records]
    glance: The body rested here on its way home. Its coat was forgotten, with a **pocket book** in the lining.
    text: "**Pocket book:** It would interest <grey>, in <grey-room>. There is an entry for last night."
    handout: Twelve letters compared, and all twelve altered. Neither of them ever wrote what the other read. Only get them in one room, talking. I shall give our old friend the chance to own up first.
  - tells: where
    at: [threshold, way]
    glance: A **brass buckle** lies here, with a bit of strap.
    text: "**Brass buckle:** Torn from the victim's letter case, as the killer hurried by. So the case was carried towards <lair>, where both gangs call every day."
rumours:
  - {text: "The two leaders have never met.", truth: true}
  - {text: "<victim> had been borrowing old letters from both sides.", truth: true}
  - {text: "<grey> was seen running, with blood on one glove.", truth: true}
  - {text: "Every earlier peace failed over something in a letter.", truth: true}
  - {text: "<red> did it, and has no alibi for that reason.", truth: false}
  - {text: "<widow> did it, for the money.", truth: false}
countdown:
  - {when: After two hours, text: "The Go-Between carries a message to <red-room>. It says that the party are in the Greys' pay."}
  - {when: After five hours, text: "The Reds drag a Grey to <red-room>, and get a false confession."}
  - {when: After nine hours, text: "The Go-Between at last burns the letters, in <lair>."}
  - {when: After twelve hours, text: "The truce ends. Both gangs rush <arms>, and the Reds storm <grey-room>."}
endings:
  - "**Read out the letters.** There is peace, and a lynching. The two gangs become one, which is worse for <town>."
  - "**Give the killer to <law>.** The trial brings out twenty years of everyone's crimes, and half of <band> lose a relation to prison."
  - "**Make the Go-Between forge a peace.** It is beautifully done, and lasts. <widow> is told that the killer was never found."
