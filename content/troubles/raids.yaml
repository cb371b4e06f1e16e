name: Raids
about: The occupants prey on the district, and someone who sells protection is choosing where.
aka: [raid, raiding, preying on, prey on, terrorising, terrorizing, marauding, pillaging, plundering, harrying, attacking travellers, killing livestock, stealing sheep, man-eater, rampage, protection racket, monster hunt]
open: true
needs: [band, living]
avoids: [peaceful, space, afloat, tiny]
shuns: [civil, settled]
themes: [dungeon, caverns, city, manor, frontier]

titles: [The Whistle at <site-name>, Those Who Would Not Pay, The Barb]
wrong: Three months ago <hunter> was paid to kill <villain>, and only left a charmed barb in the wound. A certain whistle makes the barb twist and tug towards it, however far off it is blown.
now: <villain> lets nobody near the wound, and drives <band> to wherever the whistle sounds, to make it stop. The hunter's Wardens sell protection to <town>, and whistle outside the homes of those who will not buy.
hook: Nine households have been attacked by <band>, and in the last raid <child> was carried off to <place>. <parent> offers <worth rich> for the child, and for the broken shaft of a hunter's shot, which may show why the raids began.
failure: The Wardens lead <band> into the middle of <town>. Thirty people die, and the rest pay for life.
routine:
  - <band> never catch the whistler. They wreck the spot, and bring back to <heap> whatever might have made the noise. <child> was found whistling in bed, and is being kept until they are sure.
  - The Wardens crept into <hunter-room> last night, on hearing of the reward for the shaft. If found, they whistle <band> somewhere else. They know that <villain> has it, dare not go so near, and hope that the party will bring it out.
goal:
  name: The hunter's shaft
  value: modest
  text: It snapped off the barb, and lies under the bloody wads. Its silver band bears the charm that ties barb to whistle, which needs its owner's name. Shown to <law>, it convicts <hunter> and the Wardens.
rooms:
  - id: heap
    name: Kettle heap
    depth: middle
    size: [small, medium, large]
    looks:
      - glance: The spoils of nine raids lie in one trampled **heap** of kettles, flutes, birdcages and squeaking gates.
        details: ["**Heap:** Everything in it can whistle, and nothing was taken for its value. One flute is silver (<worth modest>). Pulling it out brings the rest down, loudly."]
        props: {cover: the heap, small-things: the kettle lids}
        marks: [rubble]
        hiding: [in a flattened kettle]
lair:
  looks:
    - glance: Bloody **wads** of whatever would staunch a wound have been pushed out of sight.
      details: ["**Wads:** They match a stain on the left side of <villain>, where the barb is. Drawing it takes a round within reach and <check force>, or no check for one who has handled the spare. The whistles are then harmless."]
people:
  - id: child
    name: Pip Arden
    role: a child, carried off
    where: captives
    seen: "**<child>**, aged nine, is kept here, still in a nightshirt."
    text: Saw a Warden whistling behind the house, and will scream at the sight of one. Has seen the barb, and is sorry for <villain>, who would let the child come close.
  - {id: parent, name: Bess Arden, role: "the child's parent, who would not pay", where: elsewhere}
  - id: hunter
    role: who leads the Wardens
    where: near
    at: [rest, goods, animals, work]
    seen: "**<hunter>**, in a new green coat, is polishing a whistle."
    text: Claims to be here for the child. Will guide the party, and whistle them into an ambush if they look like killing or curing <villain>.
band:
  wants: the whistling stopped
  offers: a clear way out, to those who draw the barb
  next_move: They go where the next whistle sounds, and spare nothing.
  view: They have not yet connected the green coats with the whistling, since the Wardens always run.
  orders:
    watch: to find out whether any of the party can whistle
    eat: to finish one meal before the next whistle
    sleep: one unbroken night, after nine forced marches
factions:
  - name: The Wardens
    leader: hunter
    creature:
      name: Warden
      plural: Wardens
      number: 1d3+1
      level: 2
      role: sniper
      armour: light
      attack: <shooter>
      look: Green coats, good boots and not a scar between them.
      special: Each has a whistle. They blow it near their enemies, and run.
      doing:
        - <count> **wardens** in green coats are sharing out <coins>.
        - <count> **wardens** in green coats are loosening their legs for a run.
      wandering: 1d3+1 **wardens**, walking softly, with cords round their necks.
    wants: the shaft burnt, and <villain> alive and hurting
    offers: an escort, at <price 5> a head
    next_move: They follow the party, one room behind.
    view: Our living. Nobody is to thin them.
    signs:
      - Thread from a Warden's green coat has caught on <post>.
      - Prints of good boots stop here, turn, and leave at a run.
rule:
  text: When a Warden's whistle sounds, <villain> cries out, and the nearest of <band> rush to the spot and attack whatever is there, hoping that it is the whistler.
  taught:
    at: [entrance]
    glance: A cracked **whistle** is caught in the straw of a dummy that has been torn to bits.
    details: ["**Whistle:** The Wardens first tested it here. It now gives a thread of sound, too faint to fetch anyone, and far off something groans. Wax would mend it."]
  tested:
    at: [way, travel]
    glance: A **cord** runs across the way, to a bladder under a propped weight.
    details: ["**Cord:** A Warden rigged it last night, to cover a retreat, and <band> step over it. Tripped, it drops the weight, and the bladder blows a whistle. <1d4+1> of <band> come at a run. Taking the trap away whole needs <check tinker>."]
  usable: "**Whistle:** Blown here, it doubles <villain> up for a round, with the barb standing out. After that <villain> attacks only the one who blew."
scenes:
  - at: [sleep]
    glance: <band> come back here from the raids, with raw feet and untended **cuts**.
    details: ["**Cuts:** They would be glad to stop. One that is doctored will lead its healer to <villain>, unchallenged."]
  - at: [travel]
    glance: Fresh **scrapes** show where <band> have charged through here, at a whistle.
    details: ["**Scrapes:** They stop for nothing. When a whistle sounds elsewhere, those who keep out of their way are not noticed."]
  - at: [way]
    glance: Old **blood** has dried here in a line of drops.
    details: ["**Blood:** <villain> came home this way with the barb, leaning to the left. The drops can be followed to <lair>."]
  - at: [meeting]
    glance: <band> used to gather here. Now it is strewn with **wreckage**.
    details: ["**Wreckage:** One of them touched the wound, and <villain> did this. The rest will not interfere if a stranger tries."]
  - at: [rest]
    glance: <villain> lay up here in the first weeks, and has left a stained **hollow**.
    details: ["**Hollow:** It shows a sleeper who cannot bear to turn to the left, and can be crept up on from that side."]
  - at: [food]
    glance: The best of the **food** was taken to <villain>, and has come back here untouched.
    details: ["**Food:** The patient is starving. After five rounds of fighting, <villain> must stop for one to breathe."]
  - at: [goods]
    glance: A green **bundle** has been hidden here.
    details: ["**Bundle:** The Wardens' spare kit. It holds two spare coats, and a pot of wax. From behind, a Warden takes the wearer for a friend."]
  - at: [work]
    glance: A pair of **pincers** has been stamped on here, by a good boot.
    details: ["**Pincers:** The Wardens spoil anything that could draw the barb. Trued up, which takes ten minutes, these give <edge> in doing so."]
  - at: [records]
    glance: A Warden has been through everything here, and dropped a **straw**.
    details: ["**Straw:** It is the short one. Its drawer must fetch the shaft if the party fail, and would sooner testify."]
  - at: [worship, burial]
    glance: Three of <band> have been dragged here dead, with **wounds** from pitchforks.
    details: ["**Wounds:** All were got in the raids. None was made by a Warden's <shooter>, whatever <town> is paying for."]
  - at: [water]
    glance: <villain> used to bathe the wound here, and has left a bloody **smear**.
    details: ["**Smear:** Cold water eases it. A wet cloth, held out, gets its bearer within reach of the barb unharmed, once."]
  - at: [view]
    glance: The hunter lay in wait here three months ago, and left a **wrapper**.
    details: ["**Wrapper:** A charm seller's, for two barbs and a dozen whistles. It says, Not For Killing. The shot was never meant to."]
  - at: [animals, growing]
    glance: A **songbird** from one of the raids has got loose here.
    details: ["**Songbird:** It comes to crumbs. It has learnt the Wardens' note, and sings it when startled, which fools <band> once."]
signs:
  faint:
    - A kettle lid lies here, carried off in a raid and dropped.
    - Tracks show that <band> went out this way in a rush, and came back slowly.
    - A strip of a child's bedding has caught on <post>.
  plain:
    - There is old blood on <post>, where the wounded one stopped to rest.
    - A pair of bellows from one of the raids lies behind <cover>, torn open.
    - Dark drops from an old wound spot <ground>.
  strong:
    - A stick lies here, bitten through by someone in pain.
    - A tin whistle, a child's toy, has been pounded flat here.
    - There is a smell of a wound that has been open for months.
clues:
  - tells: person
    at: [entrance]
    glance: A small **slipper** lies on its side.
    text: "**Slipper:** The child kicked it off. Any of <band> who finds it will take it to <child-room>, and can be followed."
  - tells: truth
    at: [way]
    glance: A squeaking **shutter** was dropped here on the way back from a raid, with a paper nailed to it.
    text: "**Shutter:** The paper is the Wardens' final notice to a household, to pay by the ninth or be sorry. The raid came on the tenth."
  - tells: deadline
    at: [hunter]
    glance: An **order** is being passed round, wrapped about a sausage.
    text: "**Order:** Each Warden is to learn it, and the last to eat it."
    handout: They have voted to stop paying. Tomorrow we make a chain, a whistle every furlong, from here to the market. Blow, run, and let the next one take it up.
  - tells: weakness
    at: [heap]
    glance: A Warden's **pouch** is snagged on one of the gates, and came here with it.
    text: "**Pouch:** It holds the spare barb, which buzzes at any high note. Its hooks fold with a twist to the left, so its twin in <villain> can be drawn with no force at all."
rumours:
  - {text: "Nobody who pays the Wardens has been touched.", truth: true}
  - {text: "Dogs howl some while before each attack.", truth: true}
  - {text: "Until three months ago <band> seldom came near <town>.", truth: true}
  - {text: "The raiders always take the kettle.", truth: true}
  - {text: "<hunter> killed <villain>, and the raids are revenge.", truth: false}
  - {text: "<child> is dead. A Warden saw it.", truth: false}
countdown:
  - {when: After two hours, text: "A Warden whistles at <entrance> and runs, to clear the party's way. <band> rush there, and are ten minutes coming back."}
  - {when: After six hours, text: "<villain> has a fit in <lair>, and kills two of <band> who came to help."}
  - {when: After twelve hours, text: "<hunter> learns what the child saw, and sets out for <child-room>."}
  - {when: After a day, text: "The chain of whistles begins. <villain> leaves <lair> for <town>, with all of <band>."}
endings:
  - "**Draw the barb.** The raids stop. <villain> grows strong again, and nine households want to know why the party played the surgeon."
  - "**Kill <villain>.** The whistles fail, but <band> scatter, and for a year they strike at random."
  - "**Lead them to the Wardens.** The racket ends in five minutes. The barb is still in, and somebody will pick up a whistle."
