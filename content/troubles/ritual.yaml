name: The ritual
about: A summoning is under way, the sacrifice is willing, and stopping it halfway is worse than either end.
aka: [rite, calling something, calling up, call up, summoning, summon, sacrifice, human sacrifice, ceremony, invocation, black mass, conjuring, dark god, elder god, raise a god, open a portal, stars are right, blood offering]
open: true
needs: [band, speaking, hands]
avoids: [peaceful]
shuns: [huge, tiny]

titles: [The Guest at <site-name>, The Red Thread, A Place Laid at <site-name>]
wrong: For six days <band> have been calling something out of an old book, which names it the Guest. It is most of the way here, feeling along a red thread, and it will take whatever is tied to the end.
now: In nine hours <villain> ties the thread to <victim>, and is granted one demand. The victim came freely, as the price of curing a dying twin, <twin>. The twin has been cured in advance.
hook: <twin> woke cured of a mortal illness, beside a bag of money and a note of farewell from <victim>. All of it, <worth rich>, is offered to those who go to <place>, seize the spindle on which the rite depends, and fetch <victim> home.
failure: The Guest takes the victim, and comes back through wearing the body. <villain> demands <town>, and is given it.
routine:
  - <villain> stays by the thread in <lair>. Some of <band> dye more in <vats>, for snares, and the rest keep their posts. A willing victim is best, since a knot can be slipped.
  - The Shears came last night, and hide in <cutter-room>, creeping out to cut snares. They are too few to rush the rite, and <band> will not risk a brawl so near the end.
creatures:
  - name: Dyer
    plural: Dyers
    number: 1d2+1
    at: [vats]
    level: 1
    role: minion
    attack: dye paddle
    look: Some of <band>, red to the elbows.
    wants: [to be done before the last chant]
    special: Their paddles fling wet thread, which frightens people and does nothing.
    doing:
      - <count> **dyers** are stirring, and trying not to touch anything.
      - <count> **dyers** are wringing out a skein between them.
goal:
  name: The spindle
  value: rich
  text: Black bone, on the laid plate, with the loose end of the thread on it. Ten minutes' winding backwards sends the Guest home, and undoes the twin's cure.
rooms:
  - id: vats
    name: Dye tubs
    depth: middle
    size: [small, medium, large]
    looks:
      - glance: Wet red **skeins** and a row of red **hoods** hang over three tubs.
        details:
          - "**Skeins:** Wet thread is harmless. It dries in an hour, or a minute by a flame."
          - "**Hoods:** All who attend the rite wear one, and nobody may ask who is under it. There are six to spare."
        props: {container: an empty tub, post: the drying rack, small-things: the dye pots}
        marks: [tub, racks]
        hiding: [under a tub]
  - id: bower
    name: Victim's bower
    depth: deep
    dead_end: true
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: A couch has been screened off with clean sheets. Every **comfort** has been provided, and none has been touched.
        details: ["**Comfort:** Grapes, a basin, and a long novel with the marker at page one. The victim would like to be asked about the twin."]
        props: {cover: the screen, surface: the couch, post: the leg of the couch}
        marks: [bed]
        hiding: [under the pillow]
lair:
  looks:
    - glance: Red **thread** comes out of the empty air, taut, above a place laid for one.
      details: ["**Thread:** Its last twenty feet lie slack, and end on the spindle. Cut it, and the Guest is stranded here: each round it gropes for someone at random (<harm serious>), until the ends are knotted."]
lock:
  door: red-painted door
  key: Key to the victim
  text: Its label is in the victim's writing, and says, Do Not Open Even If I Ask.
  force: It gives to <check force>, while the victim begs them to stop.
  to: [bower]
  at: [vats, watch]
  found: on a red cord, in the dyers' charge
people:
  - id: victim
    name: Corin Vale
    role: the sacrifice
    where: bower
    seen: "**<victim>** is kept here, in clean linen, with a red ring painted round one wrist."
    text: Asked to be held, in case of second thoughts. Will fight off any rescuer who cannot promise that the twin stays well. Has been told that it will not hurt.
  - {id: twin, name: Carys Vale, role: "the victim's twin, who was dying last week", where: elsewhere}
  - id: cutter
    role: who lost a son to the last such rite, and leads the Shears
    where: near
    at: [rest, burial, work, goods]
    seen: "**<cutter>**, grey and one-handed, is whetting a pair of shears held between the knees."
    text: Means to cut the thread in <lair>, or else the victim's throat. Does not know that a cut strands the Guest, and will believe it only from the torn page of the rite's book.
band:
  wants: the rite finished, and the demand granted
  offers: the victim, for another who is as willing
  next_move: They gather in <lair>, and begin the last chant.
  view: They would break it halfway. They have no idea.
  orders:
    watch: no stranger's blade taken near the thread
    eat: to be fit for the last chant
    sleep: some rest, after six days of calling
factions:
  - name: The Shears
    leader: cutter
    creature:
      name: Shearer
      plural: Shearers
      number: 1d3+1
      level: 2
      role: skirmisher
      attack: long shears
      look: Ordinary people in old mourning, wearing nothing red.
      special: They never flee, but will stop to hear the name of one of their dead.
      doing:
        - <count> **shearers** in mourning are searching each other for threads.
        - <count> **shearers** in mourning are saying over a list of names.
      wandering: 1d3+1 **shearers**, snipping every cord that they pass.
    wants: the rite stopped, at any cost to the victim
    offers: a diversion, at a time of the party's choosing
    next_move: They look for the victim, who is easier to reach than the thread.
    view: Others called it before them. It wore our dead until they wore out.
    signs:
      - Snipped ends of string lie round <post>.
      - A mourning band has been left on <surface>.
rule:
  text: Whatever has the rite's red thread knotted round it belongs to the Guest, and vanishes a round later. A short offcut takes only a fist's worth.
  taught:
    at: [entrance]
    glance: A row of **apples** has been set out, beside a hank of red offcuts.
    details: ["**Apples:** <band> test each batch here, well away from the rite. Knot a thread round one, and after a breath it is gone. It works as well on a lock. There are six lengths."]
  tested:
    at: [threshold, way, travel]
    glance: Red **nooses** lie all over <ground>, as fine as hair.
    details: ["**Nooses:** Laid against the Shears. <band> sweep a path, and strew it again behind them. Without a broom, crossing needs <check notice>. One that draws tight must be slipped within the round, or it takes a piece of the foot (<harm serious>)."]
  usable: "**Knot:** The Guest takes anybody who is tied on, but pays only at the hour. Tying the thread's end to <villain> needs <check force> or a trick. While greased, <villain> slips the knot 4 times in 6."
scenes:
  - at: [way]
    glance: A strip of **carpet** has been laid along here, for the Guest to walk out on.
    details: ["**Carpet:** <band> dare not tread on it, even to get at someone who does. It is twenty feet long, and rolls up."]
  - at: [travel]
    glance: The cuff of a **glove** lies here. The rest has vanished.
    details: ["**Glove:** A carrier of thread got tangled, and pulled the hand out in time. A loose glove or an unlaced boot always slips a knot."]
  - at: [meeting]
    glance: <band> once rehearsed here, and have left a **plan** of the rite.
    details: ["**Plan:** All kneel facing outward, with their eyes shut, except <villain> and whoever brings the victim."]
  - at: [rest]
    glance: A **bed** has been made up here with new sheets, for the Guest.
    details: ["**Bed:** It is the victim's length. Told of it, the victim understands that the body is to go on being used, and wavers."]
  - at: [food]
    glance: The victim's **last meal** has been made up here, in a basket, and waits to be fetched.
    details: ["**Last meal:** It has enough poppy in it to fell two people. The label says, In Case It Does Hurt."]
  - at: [goods]
    glance: A coil of **wire** lies here, labelled In Case Of Cuts. Nobody has remembered to fetch it.
    details: ["**Wire:** Hooked at both ends. It rejoins a cut thread in an instant, and holds for ten minutes."]
  - at: [work]
    glance: The spindle was carved here. A spoiled **first attempt** lies in black shavings.
    details: ["**First attempt:** It passes for the real one at three paces. An arrow on it shows which way winds backwards."]
  - at: [records]
    glance: Before the rite, <villain> drafted the **demand** here. The pad has kept the dents.
    details: ["**Demand:** Shaded over, it asks for <town>, for us. Us has been changed to me. Any of <band> who read it would be slow to help."]
  - at: [worship, burial]
    glance: <band> have set out a row of **name cards** here, in honour of those whom the Guest has worn.
    details: ["**Name cards:** The last is for the son of <cutter>, and says, He Came Willingly. Shown it, <cutter> spares the victim."]
  - at: [water]
    glance: One of <band> ran here with a tangled hand, and has left **pink** splashes.
    details: ["**Pink:** Wet thread takes nothing. A bucketful would make a snare safe, or hold up the rite for ten minutes."]
  - at: [view]
    glance: A **star chart** has been weighted down here, where the hour of the rite was worked out.
    details: ["**Star chart:** The sums are a mess. Shown it by a confident person, <villain> would put the rite back by an hour."]
  - at: [animals, growing]
    glance: <band> first tried the thread here, on living things. A **tether** hangs empty.
    details: ["**Tether:** A tally says, Turnip, taken. Hen, taken. Goat, taken. Still hungry. It must be somebody."]
signs:
  faint:
    - A wisp of red thread clings to <post>.
    - A sheet of responses for the rite has been dropped. Most of them are, Come in, come in.
    - A pot of red dye has been spilled here.
  plain:
    - A piece the size of a fist is missing from <surface>, with no splinters.
    - Every loose thread on the party's clothes points to <lair>.
    - Words of welcome are daubed on <cover>, in several alphabets.
  strong:
    - The air creaks, like a rope with something heavy coming along it.
    - <small-things> stir, as if something blind were feeling among them.
    - Something unseen takes each of the party by the wrist, feels for a thread, and lets go.
clues:
  - tells: person
    at: [entrance]
    glance: A **letter** has been begun three times on one sheet, and left under a pair of shoes.
    text: "**Letter:** <victim> wrote it while waiting to be taken to <victim-room>, and never sent it."
    handout: Do not be angry. If it is sent home hungry you will be ill again. It must have somebody. I keep hoping that someone will come, and I must not.
  - tells: deadline
    at: [eat, meeting, sleep]
    glance: An **order of service** has been put up.
    text: "**Order of service:** The victim is to be washed in six hours, and tied in nine. All are to fetch a hood from <vats>."
  - tells: danger
    at: [sleep, records, worship]
    glance: A **torn page** has been tucked almost out of sight.
    text: "**Torn page:** <villain> tore it from the book, to be burnt, and one of <band> read it instead and kept it. Once, long ago, the thread was cut, and the Guest could neither come nor go. It took four hundred people before a child knotted the ends. <cutter> needs to see this."
  - tells: weakness
    at: [threshold, beside lair, store]
    glance: A pot of **grease** stands ready, labelled Against Knots.
    text: "**Grease:** Some is fetched every hour, to rub on <villain>. An hour after it is stolen, or spoiled with grit, <villain> cannot slip a knot."
rumours:
  - {text: "<victim> set out for <place> alone, in broad view.", truth: true}
  - {text: "Somebody has bought all the red dye in <town>.", truth: true}
  - {text: "The families from the last time have left home, with their shears.", truth: true}
  - {text: "The thing that they call is blind, and takes what it is handed.", truth: true}
  - {text: "Cut the thread and it is all over.", truth: false}
  - {text: "The sacrifice has to be an innocent.", truth: false}
countdown:
  - {when: After three hours, text: "One of the Shears creeps out of <cutter-room>, and is caught. <band> now have a spare."}
  - {when: After six hours, text: "The victim is washed in <victim-room>. The Shears rush it while it is open, and are beaten off unless helped."}
  - {when: After eight hours, text: "<band> leave <watch> and gather in <lair>, with the victim, or else the captured Shearer, drugged."}
  - {when: After nine hours, text: "The knot is tied in <lair>, and the Guest sits down."}
endings:
  - "**Wind it back.** The Guest goes. <twin> has a month to live, and <victim> never speaks to the party again."
  - "**Give it <villain>.** The cure holds. The Guest stays, in that shape, and follows the one who tied the knot, waiting for a demand."
  - "**Cut the thread and run.** The victim lives and the cure holds. Nobody can enter <place> again, and the Guest's reach grows a yard a day."
