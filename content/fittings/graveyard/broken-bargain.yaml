occupants: [undead]
was: <site-name> lies just outside <town>, and its spikes lean inward. In the plague year a pit was dug too deep, and worse things than <band> have been climbing out ever since. <band> keep a net over it, and <town> sends them a basket of silver a year, and has forgotten why.
wrong: Each of <band> has sworn, "I will stay, hold the pit and keep <town> and its people from harm, until a third basket is a week late." The town clerk, <clerk>, has spent the last three on an infirmary. The net is rotting.
now: The week ends at noon tomorrow. Hoping for more time, the clerk brought the town's charter as a pledge. <villain> has kept it, and still wants the arrears and the thief.
hook: The charter of <town> is in the hands of <band>, and without it anybody may claim the place. <elder> offers <worth rich> for its return, and says that the dues have always been paid. Promises bind in that graveyard, so the councillors prefer to send somebody.
failure: <villain> burns the charter, and collects the arrears in people, at one to a basket. Then the pit is left open.
way_in: It is noon, and a funeral is leaving. A notice says that the bells at night are nothing.
throughout: Wet grass and leaning stone. Every epitaph is carefully worded, and promises nothing.
zones:
  The new ground: Where <town> buries its dead.
  The avenues: Where baskets are left, and mourners are turned back.
  The old ground: The front line, walled off, and trampled bare round the pit.
routine:
  - About twenty of <band> are left. The fit stand guard or walk the railings, and the broken lie up in <barracks>. When the bells ring, all run to <gap>. They cannot leave, so the sexton does their shopping. Their oath makes them stop townspeople at <fallen>, gently. It says nothing of strangers, who may be shown the pit, or killed.
  - The Patients followed the clerk here three days ago. <band> cannot harm them yet, so they camp in <chapel>, send home for soup, and carry some to <stone>. They think the pit a story to get money, and the sentries will not let them look.
without: [Watch house, Outcasts' corner, Sunken graves, First grave, Open grave, Body snatcher, Church grim, Corpse candle, Carrion crow, Grave gun, Mantrap, Mourning brooch, Silver coffin plate, Jar of pennies, Bronze bust, Deed to a vault, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument]
bounds: The railings, and the wall across the old ground, are twelve feet high (<check climb>). There is little cover behind the wall. A climber who fails <check sneak> is taken for a worse thing, and the sentries come from <fallen>.
layout:
  across: 200
  rooms:
    Lychgate: [40, 90]
    cottage: [18, 77]
    chapel: [48, 78]
    children: [72, 70, 14, 9]
    angel: [41, 64]
    stone: [59, 59]
    fallen: [56, 46]
    barracks: [76, 34]
    bones: [21, 33]
    yew: [51, 31]
    gap: [38, 17]
    Ruined chapel: [70, 16]
  ground:
    - {kind: plain, over: [[4, 46], [4, 22], [19, 4], [50, 4], [81, 4], [96, 19], [96, 46], [50, 46]]}
    - {kind: graves, over: [80, 18, 14, 26]}
    - {kind: graves, over: [6, 18, 16, 10]}
    - {kind: graves, over: [26, 37, 22, 7]}
  lines:
    - {kind: railings, through: [[4, 90], [4, 22], [19, 4], [81, 4], [96, 19], [96, 90], [4, 90]]}
    - {kind: wall, through: [[4, 46], [96, 46]], width: 1}
    - {kind: palisade, round: [gap]}
    - {kind: road, through: [[0, 96], [99, 96]], name: Town road}
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: A broken **stretcher** has been left by the roofed gate.
        details: ["**Stretcher:** The Patients tried carrying the clerk home. The clerk's hands took hold of the gatepost, and the stretcher gave way first."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: cottage
    name: Sexton's cottage
    adjoins: [Lychgate]
    suits: []
    dead_end: false
    looks:
      - glance: A black-stained **hamper** has been left among the cottage's leeks.
        details: ["**Hamper:** The sexton took the council a worse thing's head. Their flesh melts in an hour, and the clerk kept the sexton waiting for two."]
        props: {surface: the bench}
        marks: [house, garden]
  - id: chapel
    name: Chapel
    adjoins: [Lychgate]
    suits: []
    looks:
      - glance: Funerals now have to step over bedrolls. Crutches and a **surgeon's bag** fill the chapel porch.
        details: ["**Surgeon's bag:** Bought with the second basket (<worth modest>). Its needles and gut would mend those in <barracks>."]
        props: {surface: the bench, cover: the porch}
        marks: [church, bedding]
  - id: children
    name: Children's corner
    zone: The new ground
    adjoins: [Chapel]
    suits: []
    ways:
      - {to: stone, kind: path, text: path splashed with soup}
    dead_end: false
    looks:
      - glance: A row of small **graves** dates from the fever, two winters ago.
        details: ["**Graves:** There have been none since the infirmary opened."]
        props: {cover: the hedge}
        marks: [graves]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: []
    looks:
      - glance: A stone **angel** stands on a plinth that says LEAST SAID.
        details: ["**Angel:** Put up as a warning to the bereaved, who will say anything."]
        props: {post: the angel, perch: the plinth, cover: the plinth, surface: the plinth}
        marks: [statue]
  - id: stone
    zone: The avenues
    adjoins: [Weeping angel]
    tags: [outdoor]
    looks:
      - glance: A black **stone** lies before the gap in the wall, with a hollow worn in its top by baskets.
        details: ["**Stone:** It hums at each promise. Every bearer swears here to bring the next basket. <clerk>, who is particular about grammar, always said \"I shall\"."]
        props: {surface: the stone}
        marks: [stone, tomb]
  - id: fallen
    name: Soldiers' plot
    adjoins: [stone]
    suits: [watch]
    looks:
      - glance: An **obelisk** thanks the town's soldiers, at the gap in the old ground's wall.
        details: ["**Obelisk:** It is for a war that lasted nine days. <band> keep it weeded."]
        props: {post: the obelisk, cover: the obelisk}
        marks: [obelisk, cairn]
  - id: barracks
    name: Mausoleum
    common: false
    adjoins: [Soldiers' plot]
    suits: [sleep]
    zone: The old ground
    dead_end: false
    ways:
      - {to: yew, kind: path, text: stretcher path}
    door: {kind: path, text: gravel path}
    looks:
      - glance: A rich **family** has had to move up, since its vault is the barracks.
        details: ["**Family:** Their shrouds went for cord."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the lids}
        marks: [mausoleum]
  - id: bones
    name: Charnel house
    adjoins: [Great yew]
    suits: []
    zone: The old ground
    dead_end: false
    ways:
      - {to: cottage, kind: path, barred: true, text: delivery gate, note: "The shopping is handed in here. It is opened from the side of <bones>, to a knock that the sexton teaches to helpful strangers."}
    looks:
      - glance: The bone shed is the net loft. A new **net** has got as far as coffin straps and bell rope would go.
        details:
          - "**Net:** It lacks a cartload of rope (<price 100> in <town>), and two hours' work by many living fingers. Two people could carry it out to <chapel>."
        props: {shelving: the racks, small-things: the bones}
        marks: [hut, heap]
  - id: yew
    name: Great yew
    adjoins: [Soldiers' plot]
    suits: [store]
    looks:
      - glance: A hollow yew is the armoury, and is stacked with **spears**.
        details: ["**Spears:** Rails from family plots, since the bought ones ran out. They give <edge> against worse things. Whoever carries one is taken for a volunteer."]
        props: {perch: the yew, post: the yew}
        marks: [great-tree]
  - id: gap
    name: Plague pit
    adjoins: [Great yew]
    looks:
      - glance: The pit has no bottom, only starless **night**. A much-mended **net** is staked over it, hung with bells.
        details:
          - "**Night:** It has swallowed two hundred cartloads of rubble. A light held over it brings another worse thing, in three rounds."
          - "**Net:** A net lasts a year, and this one has done three. The one in <bones> would hold until more can be bought."
        props: {post: a stake of the net}
        marks: [pit]
lair:
  name: Ruined chapel
  adjoins: [Great yew]
  dead_end: true
  looks:
    - glance: Old **baskets** are ranged in order under an ivied arch.
      details: ["**Baskets:** The oldest still holds a doll and a list of names. It was accepted, so the clerk's basket and ninety names would have to be."]
      props: {surface: the altar, cover: the fallen pillars}
      marks: [ruin]
goal:
  text: It stands among the baskets, framed. The bargain is on the back, which the frame has hidden for a lifetime. It asks for what the town holds dear, and does not say silver. <villain> knows, and would rather have rope.
creatures:
  - name: Worse thing
    at: [gap]
    unique: true
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It cannot speak, so no oath holds it. It backs away from three or more who stand shoulder to shoulder.
    doing: ["A **worse thing** has one arm through the net, and is trying not to ring the bells."]
works:
  - from: Plague pit
    to: Ruined chapel
    by: bell wire
    cause: "**Bell wire:** A tug on the net rings the alarm in <there>. All of <band> must drop what they are doing and come."
    effect: "**Alarm bell:** Rung from <there>. <villain> is sworn to answer it, and has no hand to spare for the charter."
  - from: Chapel
    to: Soldiers' plot
    by: ""
    cause: "**Passing bell:** Struck with a hammer, since its rope went. It warns those at <there> of a funeral."
    effect: "**Funerals:** At the bell of <there>, the sentries leave the path and lie down for ten minutes, so as not to upset anybody."
band:
  wants: three baskets, and the thief
  next_move: They send the council a fourth reminder.
  seen: "**<villain>** is dusting three empty places, and listening for bells."
  talk: "Has not been thanked in two centuries. Has not asked why the clerk did it, and would drop the demand for the thief on hearing the story of <children>."
  fights: "Holds foes at arm's length, as if at the net, and tries to make them promise to go away."
  alarm: "Those walking the railings come in two minutes, and those in <barracks> crawl. All break off at once for the bells."
  posts:
    watch:
      doing: standing guard, in the remains of their best clothes
      text: They let by strangers who say, "I will take nothing", or who bring rope. They note the exact words. Others are fought.
    sleep:
      doing: lying on litters, tied together with ivy
      text: Too proud to ask the doctor, they could be carried to <chapel>.
    store:
      who: [Grave knight]
      doing: watching the stockade gate, without looking round
      text: Shows the pit to any stranger who asks, in the hope of a witness.
  wandering: [gleaning string from old wreaths, hurrying back from a false alarm, limping off duty]
lock:
  key: Pit key
  text: Its bow is worn thin.
  force: The stockade is there to slow whatever gets through the net. Climbing it needs <check climb>.
  to: [gap]
  at: [yew]
  found: on a nail in the trunk, ready for the bells
people:
  - id: clerk
    seen: "**<clerk>** is sitting on an empty basket, in a blanket."
    text: Took the pit for a fable. Has now told <villain>, who came to the wall, "I will stay until it is paid", and means to be taken instead of the town. Can name all ninety people whom the infirmary has saved. Will let the doctor off only if shown a better plan.
  - id: doctor
    where: chapel
    at: [chapel]
    text: Was coaxed by the clerk into saying, "I will wait here". Prefers not to believe in the pit. One of the wounded, brought from <barracks>, would end that, and set the Patients to netting.
  - id: sexton
    role: the sexton
    where: cottage
    seen: "**<sexton>** is loading a barrow with furniture."
    text: Has no credit left at the ropemaker's, and is thought to drink. Holds a whip-round of gold teeth from <band> (<worth modest>), and would hang for selling them. Says, "If the bells stop suddenly, run."
factions:
  - name: The Patients
    next_move: They get ready to rush the sentries, and make <villain> let the clerk off.
    creature:
      special: Each thinks that they should have died already, and none will run. <band> may hold them, but not hit back.
      wandering: 1d4+2 **patients**, taking soup to the clerk at the pace of the slowest. If met beyond the sentries, they are being carried back.
rule:
  text: Whoever says "I will" within the railings must keep the promise, until it is done or they are let off by whoever it was made to. Their own limbs see to it. The oath stone hears those words only, and has no interest in "I shall".
  taught:
    glance: A **slab** is carved with the words SAY, I WILL WIPE MY FEET.
    details: ["**Slab:** The legs of whoever says it will not go on until the feet are wiped. Under it is, NOW MIND WHAT ELSE YOU SAY."]
  tested:
    at: [angel]
    glance: A very thin **mourner** is living under an umbrella, beside a grave.
    details: ["**Mourner:** Told the grave, \"I will never leave you\", six years ago. Lives on funeral sandwiches. Asks, \"Will you stay a while?\" Whoever says \"I will\" must, until let off, which costs a day's food or an hour's talk. Has a ring (<worth modest>) for whoever thinks of moving the coffin."]
  usable: "**Threats:** Taunted with <check talk hard>, <villain> says \"I will kill you\", and so can be led away from the charter."
clues:
  - tells: bargain
    glance: An old **carving** shows the first basket being brought.
    text: "**Carving:** It holds a doll and a paper. People suppose that the carver could not do coins."
  - tells: person
    at: [children]
    glance: One has a **toy** on it.
    text: "**Toy:** <clerk>'s child died the week that a basket fell due. The clerk is too proud to plead it."
    handout:
  - tells: truth
    at: [fallen]
    glance: There is also a row of small **cairns**, each with a bell on it.
    text: "**Cairns:** For those of <band> who were dragged down the pit. Three are centuries old, and seven are this year's."
  - tells: danger
    at: [cottage]
    glance: Three **reminders** are spiked on the door.
    text: "**Reminders:** From <band> to the council. Each came back marked Paid, in the clerk's writing."
    handout: The net is going. We do not ask for ourselves. When it goes you may expect one a night.
scenes:
  - at: [Mason's yard]
    glance: A spare **headstone** has a name, and no second date.
    details: ["**Headstone:** It was ordered for one of the Patients, and cancelled. Any of them will listen to reason here."]
  - at: [Hearse house]
    glance: The **harness** has lost all its bells.
    details: ["**Harness:** The sexton took them for the net. Its reins would make twenty feet of rope."]
  - at: [Well]
    glance: The **bucket** has no rope.
    details: ["**Bucket:** Its rope went to <bones>. Somebody has left an apology in it, and a gold tooth."]
  - at: [Family plot]
    glance: Half of the **railings** have been pulled up.
    details: ["**Railings:** They went for spears. One more comes loose with <check force>."]
  - at: [travel]
    glance: A **basket** is painted on a stone here.
    details: ["**Basket:** More such marks lead to <stone>. Nobody of <band> hinders a person who carries one."]
signs:
  plain:
    - THREE YEARS OWING is scrawled on <cover>.
    - A black puddle shows where a worse thing was run down.
    - Two deep footprints show where someone stood for days, held by a promise.
  strong:
    - Broken weapons are heaped here, from fights that <town> never heard of.
    - Three sets of fetters lie ready on <surface>, one for each missing basket.
    - Five long scratches cross <surface>.
rumours:
  - {text: "The council never asked who paid for the infirmary.", truth: true}
  - {text: "Bells are heard from the graveyard at night, and more often than they used to be.", truth: true}
  - {text: "Couples used to go to the graveyard to make their vows, and were sorry.", truth: true}
  - {text: "<clerk> left home with a basket, and half of the infirmary followed.", truth: true}
  - {text: "<band> have had every basket, and simply want more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients rush <fallen>. They are carried back, but break two sentries whom the net cannot spare."}
  - {when: After eight hours, text: "The bells ring at <gap>. <band> are ten minutes there, and come back one fewer."}
  - {when: After sixteen hours, text: "The net bursts at <gap>, unless the new one is on. A worse thing gets over the railings, where <band> cannot follow."}
  - {when: After a day, text: "The oath lapses. The charter is burnt in <lair>, and the clerk is the first to be collected."}
endings:
  - "**Pay in full.** The council borrows against the infirmary, which closes, and gives up the clerk. The peace lasts another century."
  - "**Fill the basket with something dear.** <villain> must accept the ninety names for all three years, and may call on each of those people to make rope."
  - "**Take the charter by force.** <town> pays nothing, and from noon tomorrow must do its own fighting. It looks to the party."
