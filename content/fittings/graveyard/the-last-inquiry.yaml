occupants: [witches]
was: <site-name> lies a mile outside <town>. People have always walked a little faster past its oldest grave, without knowing why. <band> have kept the place for generations, laying out the dead and mowing that grave, to keep the feeling small.
wrong: A month ago <professor> came with a dozen scholars to measure that slight uneasiness, and built an apparatus to make faint things stronger. It works through brass horns, set out among the graves on wires.
now: The uneasiness has grown into <villain>, and wants the dial turned from eight to ten. Being only a feeling, it cannot do that for itself. The scholars are willing, since beside a horn the half-forgotten dead come back.
way_in: The railings hum. A board says CLOSED FOR SCIENCE.
throughout: Long grass and leaning stone. Wires run beside the paths. There is a brass horn only where the key says so. Everybody here stamps, slams things and shakes hands very hard.
zones:
  The new ground: Where <band> live, and keep people out.
  The avenues: Where the inquiry lodges, and no longer takes readings.
  The old ground: Where everything was faintest, and is now strongest.
routine:
  - The apparatus runs by itself, but each further mark takes a rack of cells. So the scholars, who now call themselves the Listeners, camp at <camp>, and take turns to crank and to sit with their dead. They mend any wire that is cut. The Residue needs them, and lets them be.
  - <band> have always felt the uneasiness most, and their legs now give way at the gate of <lair>. So last week they smashed the cells. A scholar, too near a horn, put out a gentle hand to stop them, and killed one. Since then they have kept out of each other's reach, and share <well> without speaking.
without: [Watch house, Plague pit, Ruined chapel, Sunken graves, Open grave, Body snatcher, Church grim, Carrion crow, Grave gun, Mantrap, Bronze bust, Mourning brooch, Silver coffin plate, Jar of pennies, Deed to a vault, Sounding rod, Coffin key, Bride's ring, Rotten vault, Leaning monument, Corpse candle]
villain:
  special: It stays within reach of the apparatus, and can find only those who creep or keep still. It loses a quarter of its strength for each mark that the dial is turned down, which takes a round of keeping still and <check tinker>.
  doing: ["**The Residue** stoops over the dial, passing its fingers through it."]
bounds: The railings are ten feet high (<check climb>). Anybody may cut across the graves, at half pace. <band> walk the railings, and march trespassers to <cottage>.
layout:
  across: 200
  rooms:
    Lychgate: [50, 91]
    chapel: [49, 78]
    hide: [68, 80]
    cottage: [73, 66]
    mason: [11, 53, 14, 9]
    angel: [45, 59]
    well: [64, 51]
    vault: [28, 42]
    camp: [73, 34]
    yew: [49, 36]
    outcasts: [17, 17]
    First grave: [54, 17]
  ground:
    - {kind: thorn, over: [[4, 5], [34, 5], [34, 20], [26, 30], [4, 30]]}
    - {kind: plain, round: [First grave]}
  lines:
    - {kind: railings, through: [[34, 91], [4, 70], [4, 5], [96, 5], [96, 78], [82, 91], [34, 91]]}
    - {kind: fence, round: [First grave]}
    - {kind: road, through: [[0, 97], [99, 97]], name: Town road}
rooms:
  - name: Lychgate
    suits: []
    looks:
      - glance: The inquiry's **post** has piled up under the roofed gate.
        details: ["**Post:** Letters from living families, which the Listeners will not come for. One who is read a letter aloud stops cranking for an hour."]
        props: {surface: the coffin rest, post: the gatepost}
        marks: [gatehouse]
  - id: chapel
    name: Chapel
    adjoins: [Lychgate]
    suits: [watch]
    looks:
      - glance: A carrier's **crate** has been impounded in the chapel porch.
        details: ["**Crate:** The inquiry's last order. It holds a child's shoes, gold wire (<worth modest>), and a small horn with its own cell, which works anywhere for ten minutes."]
        props: {cover: the crate, perch: the porch roof, post: the porch, surface: the bench}
        marks: [church, antenna]
  - id: cottage
    name: Sexton's cottage
    adjoins: [Chapel]
    suits: [sleep]
    dead_end: false
    ways:
      - {to: well, kind: path, text: bucket path}
      - {to: hide, kind: path, text: garden path}
    looks:
      - glance: The cottage windows are stuffed with pillows, against the humming. A **scythe** lies idle in the garden.
        details: ["**Scythe:** It has mown <lair> for two centuries. The Residue still flinches from it, and loses a round the first time that it is shown."]
        props: {surface: the bench}
        marks: [house, garden]
  - id: hide
    name: Hearse house
    adjoins: [Chapel]
    suits: []
    dead_end: false
    looks:
      - glance: <band> have made a sickbed of the hearse, which has the best springs. It is lined with **felt**.
        details: ["**Felt:** Three sheets can be spared. One will stop a horn, though the apparatus has too many horns for that."]
        props: {cover: the hearse}
        marks: [barn]
  - id: mason
    name: Mason's yard
    zone: The avenues
    adjoins: [Weeping angel]
    suits: []
    dead_end: false
    ways:
      - {to: vault, kind: path, text: barrow track}
    looks:
      - glance: The apparatus was built here, among the blank headstones. A many-jointed **screwdriver** lies on the bench.
        details: ["**Screwdriver:** It draws all six screws of the apparatus in one round, for anybody whom <assistant> has shown the knack."]
        props: {surface: the bench, cover: the blank headstones}
        marks: [yard, trestle, stones]
  - id: angel
    name: Weeping angel
    adjoins: [Chapel]
    suits: []
    looks:
      - glance: Dew drips from a stone angel, beside a brass horn. These **tears** have bored a deep hole in the plinth.
        details: ["**Tears:** The inquiry's first experiment. The professor's medal (<worth trifle>) has fallen in, and a drop deals <harm slight> to whoever reaches for it. A bucketful is harmless, and washes it out."]
        props: {post: the angel, surface: the plinth}
        marks: [statue, antenna]
  - id: well
    name: Well
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: Two sets of **buckets** stand well apart.
        details: ["**Buckets:** One set has a purse in it (<worth modest>), left by the scholar who did the killing. <band> will not touch it."]
        props: {water: the well, post: the windlass}
        marks: [well]
  - id: vault
    name: Mausoleum
    common: false
    adjoins: [Weeping angel]
    suits: []
    dead_end: false
    looks:
      - glance: A dry vault was the inquiry's office. A brass horn hangs over the desk, where a **sheet of paper** lies in a great deal of blood.
        details: ["**Sheet of paper:** It is <assistant>'s resignation, and its edge did this. Drawn lightly over something, by any horn, it cuts like an axe."]
        props: {shelving: the coffin shelves, container: the coffins, cover: the coffins, surface: the desk}
        marks: [mausoleum, antenna]
  - id: camp
    name: Children's corner
    adjoins: [Well]
    suits: []
    dead_end: false
    ways:
      - {to: yew, kind: path, text: trampled path}
    looks:
      - glance: A brass horn stands among small graves. Well back from it, among tents, a crank is wired to two racks of glass **cells**. Dinner is one **crumb** each.
        details:
          - "**Cells:** Nearly charged, and now never left alone. Smashing them would cost another week."
          - "**Crumb:** Their stores ran out two days ago, and none will go shopping. Eaten by the horn, this feels like a banquet."
        props: {surface: a camp bed, cover: the tent}
        marks: [graves, tent, antenna]
  - id: yew
    name: Great yew
    adjoins: [Weeping angel]
    suits: []
    looks:
      - glance: All the wires meet at a **switchboard**, nailed to a hollow yew.
        details: ["**Switchboard:** Pulling a plug stops one place's horn, until a Listener comes in ten minutes. This horn and the apparatus have no plugs."]
        props: {perch: the yew, post: the yew}
        marks: [great-tree, antenna]
  - id: outcasts
    name: Outcasts' corner
    adjoins: [Great yew]
    suits: []
    door: {kind: path, text: track through thorns}
    looks:
      - glance: A brass horn was put here for comparison, where nobody is missed. A crowd of dim **figures** stands round it.
        details: ["**Figures:** The long forgotten, who want to be left so. They whisper, deafeningly, that being brought back is like being kept awake. <professor> came here once."]
        props: {cover: the nettles}
        marks: [graves, antenna]
lair:
  name: First grave
  adjoins: [Great yew]
  dead_end: true
  looks:
    - glance: An **apparatus** of brass horns hums beside an unmown mound. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, which take a round each of keeping still. Hard blows do nothing, as a dropped sledgehammer shows. A gentle tap would smash it, resonator and all."]
      props: {cover: the stones}
      marks: [mound, machinery]
works:
  - from: Great yew
    to: Children's corner
    by: ""
    cause: "**Worn plug:** It serves <there>. Pulled, it puts out the professor's daughter like a candle, and brings the professor running, with the key."
    effect: "**Wire:** The horn here is fed from <there>. The professor keeps glancing along it."
  - from: Chapel
    to: Children's corner
    by: ""
    cause: "**Passing bell:** It is very faint by the time that it reaches the horn at <there>. <band> ring it when they are feeling bitter."
    effect: "**Bell:** When it is rung at <there>, all who are by the horn fall down and hold their ears for a minute."
brings_band: true
band:
  at: [cottage]
  wants: the humming stopped, and the grave mown
  next_move: They cut the wires again, without hope.
  view: Amateurs. We could all have had our dead back, if it were a kindness.
  seen: "**<leader>** is sewing a black band, with a pillow tied over one ear."
  talk: "Went at the apparatus with a sledgehammer in the first week, which did nothing. Laid out the professor's child, and wants the dial turned down slowly, so that she may say goodbye."
  fights: "Draws foes away from any horn before striking."
  alarm: "Those in <cottage> come in two minutes, stamping."
  posts:
    watch:
      doing: turning away mourners, beside a new grave of their own
      text: They have been hoping for strangers, and send them to <cottage>. They argue hard with anybody who admits to a bereavement.
    sleep:
      doing: boiling bandages, and snapping at each other
      text: They nurse the mechanic in <hide>, and are running out of sheets.
  wandering: [following a wire, keeping well clear of the horns, stamping along with bandages]
lock:
  force: The professor fenced in the apparatus when the mechanic tried to turn it down. Cutting the mesh takes ten minutes, and brings the Listeners.
  to: [lair]
  at: [camp]
people:
  - id: professor
    seen: "**<professor>** is hugging, as hard as possible, a small girl who is not quite opaque."
    text: The girl is a daughter, buried here long ago, and is why the inquiry came. At ten she will be warm. Knows what ten would do to <town>, and has decided that the sums are wrong.
  - id: assistant
    text: Is dying of a paper cut, got in <vault>, which no stitch will close until the dial is below five. Reads lips, and told the professor what the girl is saying, and was called a liar. Sends helpers to <mason>, for the screwdriver.
factions:
  - name: The Listeners
    offers: a place by the horn, for anybody with someone to remember
    view: We are very sorry. It was only a touch.
    creature:
      number: 1d4+3
      look: Scholars in ruined clothes, and very thin.
      special: Each has someone dim alongside, while by a horn. They fight only there, with the lightest of taps, and anywhere else they run.
      doing: ["<count> **listeners** are cranking, or talking to people who are barely there."]
      wandering: 1d3+1 **listeners** with pliers, in a hurry to get back.
rule:
  text: Within ten feet of a brass horn, faint things are strong and strong things faint. A whisper booms and a shout dies at the lips. A tap does a weapon's full damage, and a hard blow does none. Middling things, such as plain speech, are unchanged.
  taught:
    at: [chapel]
    glance: A **feather** lies in a dent under a brass horn, next to an iron weight.
    details: ["**Feather:** <band> leave this horn up, to show callers. Let fall, the feather lands with a crash. The weight, hurled down, makes no sound."]
  tested:
    at: [yew]
    glance: A **moth** is circling a brass horn, above a flattened hat.
    details: ["**Moth:** It settles on those who linger at the plugs (<harm serious>), unless a friend flaps hard at it. Carried to <lair> in a jar, it would do the same to the Residue."]
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>. It can be done on the run, from ten feet."
clues:
  - tells: danger
    text: "**List of precautions:** The inquiry put it up in its second week, when it still cared."
    handout: Near a horn, do not tiptoe, whisper or pat anybody. Report all scratches. If you feel a slight dislike for a colleague, leave at once. At the old grave, keep moving.
  - tells: person
    at: [vault]
    glance: Brown **drips** lead out of the door.
    text: "**Drips:** The mechanic walked alone to <hide>, and no colleague has been to visit."
  - tells: weakness
    at: [vault]
    glance: The doorpost is notched, like a **growth chart**.
    text: "**Growth chart:** It records the Residue's height at each mark of the dial. At six it was a person's size, and at four only a draught."
  - tells: bargain
    at: [camp]
    glance: The girl's **mouth** is wide open, and makes no sound.
    text: "**Mouth:** She is five, and has been shouting since she came, because nobody hears. The professor says that she is singing. If somebody teaches her to whisper, all hear, \"I am tired, can I go back now?\" The professor could not hold out for long."
scenes:
  - at: [Soldiers' plot]
    glance: By a brass horn, last year's **bugle call** is still going round.
    details: ["**Bugle call:** It drowns all talk within ten feet, until the horn is stopped."]
  - at: [Family plot]
    glance: A **scholar** lies fast asleep on a grave, by a brass horn, having felt slightly drowsy.
    details: ["**Scholar:** Those who come close must make <save resist>, or sleep too. Hooked clear, the scholar wakes, and will introduce them to <professor>."]
  - at: [Charnel house]
    glance: A **cobweb** hangs beside a brass horn, with a bent knife in it.
    details: ["**Cobweb:** Near any horn it is as strong as chain, and could be wound on a stick."]
  - at: [Family plot]
    glance: A **thistledown** lies by a brass horn, in a small crater.
    details: ["**Thistledown:** More could be gathered. Blown at someone near any horn, it hits like a slung stone (<harm slight>)."]
  - at: [travel]
    glance: Under a brass horn, every old **footprint** here is as sharp as paint.
    details: ["**Footprint:** The latest do not show at all. Month-old tracks, of people carrying something heavy, go to <lair>."]
countdown:
  - {when: After three hours, text: "The Listeners carry a rack of cells from <camp> to <lair>, and leave the gate open for ten minutes."}
  - {when: After six hours, text: "The new cells are wired in, and the dial at <lair> goes to nine. Each horn now reaches thirty feet."}
  - {when: After ten hours, text: "<assistant> dies in <assistant-room>."}
  - {when: After eighteen hours, text: "<professor> takes the second rack to <lair>, and turns the dial to ten."}
endings:
  - "**Pull the resonator.** The Residue is gone, and so is the girl, in the middle of a word. The Society pays, and orders a bigger one."
  - "**Turn it down to four.** The dead fade, and the Residue is a draught. <band> must guard the dial from the bereaved for ever."
  - "**Let the professor turn it off.** It takes a night of farewells, which <assistant> may not last. The professor then smashes the resonator, and the fee with it."
