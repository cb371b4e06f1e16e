name: The last inquiry
about: Investigators built an apparatus to make faint things stronger, and it is still running.
aka: [experiment, experiment gone wrong, failed experiment, apparatus, mad scientist, scientist, researcher, investigator, ghost hunter, psychical research, paranormal, seance, strange signal, anomaly, invention]
open: true
shuns: [dead]

titles: [The Last Inquiry at <site-name>, Faint Things, The Eighth Mark]
wrong: A month ago <professor> came to measure a slight uneasiness reported in <place>, and built an apparatus to make faint things stronger. It works through brass horns, set out here and there on wires.
now: The uneasiness has grown into <villain>, and wants the dial turned from eight to ten. Being only a feeling, it can touch nothing but people. Most of the inquiry are willing, since the horns also bring back their dead.
hook: The Society that sent an inquiry to <place> has had no report for three weeks. Its secretary, <secretary>, offers <worth rich> for the resonator from its apparatus, and <worth trifle> for each member brought out alive.
failure: At ten the effect needs no horns, and takes in <town>. Every small dislike there becomes a murder, and every slight cough a death.
routine:
  - The Listeners live on biscuit in <camp>, and take turns at a crank. The cells for the last two marks have taken a week to charge, and are nearly ready.
  - The Residue needs the apparatus, and never leaves <lair>. The Listeners go in to it singing loudly, and it never sees them.
  - Whatever else lives here has learned to stamp past the horns, and not to be tapped by a scholar. The Listeners put back any horn that is torn down.
villain:
  name: The Residue
  unique: true
  level: 7
  role: brute
  size: large
  attack: a weight on the chest
  look: A slight uneasiness, made enormous. It is the feeling of being stood behind, nine feet tall and nearly visible.
  wants: [never to be faint again]
  special: It notices only what is quiet and dim. It loses a quarter of its strength for each mark that the dial is turned down, which takes a round and a very light touch (<check tinker>).
  doing:
    - "**The Residue** stoops over the dial, passing its fingers through it."
    - "**The Residue** is trying on the faces of the inquiry, one after another."
goal:
  name: The resonator
  value: rich
  text: A glass egg wound with gold wire. Pulling it out ends at once everything that the apparatus has made strong. Turning the dial down instead gives the dead time to say goodbye.
rooms:
  - id: camp
    name: Inquiry's camp
    depth: middle
    purpose: everyday
    looks:
      - glance: Camp beds are drawn up close round a brass horn. A hand crank is wired to two racks of glass **cells**.
        details: ["**Cells:** Each rack is good for one more mark on the dial. Smashing one costs the Listeners a week, and splashes acid (<harm slight>)."]
        props: {surface: a camp bed, cover: the instrument cases}
        marks: [cots, machinery]
        hiding: [in an instrument case]
  - id: hide
    name: Mechanic's hide
    depth: middle
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: A shelter has been made of packing cases and **felt**. The wires that ran here are cut.
        details: ["**Felt:** There are three spare sheets. One of them, stuffed into a horn, stops it."]
        props: {cover: the packing cases}
        marks: [crates]
        hiding: [under the felt]
lair:
  looks:
    - glance: An **apparatus** of horns and wires hums on a tripod. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, a round each, for whoever wrenches at them. Its horns cover the whole of this spot, so hard blows do nothing to it. A gentle tap would smash it, resonator and all."]
lock:
  door: copper mesh gate
  key: Professor's key
  text: It is lent to whoever carries the cells.
  force: The professor fenced in the apparatus when the mechanic tried to turn it down. Cutting the mesh takes ten minutes, and stings (<harm slight>).
  to: [lair]
  at: [professor]
  found: on the professor's watch chain
people:
  - {id: secretary, role: the Society's secretary, where: elsewhere}
  - id: professor
    role: who led the inquiry, and now leads the Listeners
    where: camp
    seen: "**<professor>** sits with an arm round a small girl who is not quite opaque."
    text: The girl is a daughter, long dead, who was a faint memory until the dial reached seven. At ten she will be warm. The professor has promised her that, within the day.
  - id: assistant
    role: the mechanic
    where: hide
    seen: "**<assistant>** lies very pale, with one finger hugely bandaged."
    text: Is dying of a paper cut, got beside a horn. Wherever the mechanic is taken, it will close only if the apparatus is stopped, or turned below five. To those who will try, lends a tool that draws its six screws in one round.
band:
  wants: the humming stopped, and the horns gone
  offers: free passage, to those who go to end it
  next_move: They tear down the horn at <entrance>, again.
  view: They keep company with things that are not there.
  orders:
    watch: no more horns brought in
    eat: one meal that does not taste of last week's
    sleep: an hour's rest from the humming
factions:
  - name: The Listeners
    leader: professor
    creature:
      name: Listener of the inquiry
      plural: Listeners
      number: 1d3+1
      level: 2
      role: skirmisher
      attack: fingertip
      look: Scholars in ruined clothes, each with someone dim alongside.
      special: Each wears a small horn, and fights with the lightest of taps. If the horn is stopped, that one's dead companion fades, and they run after it.
      doing:
        - <count> **listeners** are talking to people who are barely there.
        - <count> **listeners** are taking readings, and weeping.
      wandering: 1d3+1 **listeners**, with twice as many shadows.
    wants: the dial at ten, and their dead back
    offers: an hour with anybody whom the party half remember
    next_move: They ask the party to take a turn at the crank.
    signs:
      - The name of someone dead has been written on <surface>, as lightly as possible.
      - A Listener has laid out tea for two here. One cup is untouched.
rule:
  text: Within ten feet of a brass horn, faint things are strong and strong things faint. A whisper booms and a shout dies at the lips. A tap does a weapon's full damage, and a hard blow does none.
  taught:
    at: [entrance]
    glance: A **feather** lies in a dent under a brass horn, next to an iron weight.
    details: ["**Feather:** Let fall, it lands with a crash. The weight, hurled down, makes no sound. Ten feet from the horn, both behave as usual."]
  tested:
    at: [way, travel]
    glance: A **moth** is circling a brass horn, above a flattened hat.
    details: ["**Moth:** It killed the hat's owner. It settles on those who creep (<harm serious>), and is put off by any commotion. Carried to <lair> in a jar, it would do the same to the Residue."]
  usable: "**Faint things:** A breath blown gently at the Residue deals <harm serious>. It feels effort, whatever the horns do, and cannot find one who charges about, shouting."
scenes:
  - at: [way]
    glance: Under a brass horn, every old **footprint** here is as sharp as paint.
    details: ["**Footprint:** The latest do not show at all. Month-old tracks, of people carrying something heavy, go to <lair>."]
  - at: [travel]
    glance: A **cobweb** hangs across the way, beside a brass horn.
    details: ["**Cobweb:** It is as strong as chain, and the Listeners crawl under it. It parts if the horn is turned aside."]
  - at: [meeting]
    glance: By a brass horn, last week's **murmur** is still going round.
    details: ["**Murmur:** It is <assistant>, saying, If you ever want it stopped, turn it down by degrees. Pull the egg and they get no goodbye."]
  - at: [rest]
    glance: A **scholar** lies fast asleep by a brass horn, having felt slightly drowsy.
    details: ["**Scholar:** Those who come close must make <save resist>, or sleep too. Hooked clear, the scholar wakes, and will introduce them to <professor>."]
  - at: [food]
    glance: A brass horn points at a single **crumb**, on a plate.
    details: ["**Crumb:** Eaten here, it is a banquet, and heals <healing slight>. A label warns against the trace of mould on the loaf."]
  - at: [goods]
    glance: The inquiry's **spares** are stacked here, in straw.
    details: ["**Spares:** One small horn has its own cell, good for ten minutes. It can be carried, and works like any other."]
  - at: [work]
    glance: The mechanic once worked here, and has left a half-made **tool**.
    details: ["**Tool:** It is a feather on a handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
  - at: [records]
    glance: Under a brass horn, only the **rubbings-out** in the inquiry's log can be read.
    details: ["**Rubbings-out:** They are <professor>'s. She does not ask to stay. I have not asked her. I know what ten would do."]
  - at: [worship, burial]
    glance: A brass horn has been set up here, and a crowd of dim **figures** stands round it.
    details: ["**Figures:** The long forgotten, who want to be left so. They answer one question about <place>, if the horn is then stopped."]
  - at: [water]
    glance: A **drip** falls beside a brass horn, and has bored a deep hole.
    details: ["**Drip:** It cuts through anything held under it in a minute, including a lock, a chain or a hand (<harm serious>)."]
  - at: [view]
    glance: A brass horn points outward here, and brings in far-off **voices**.
    details: ["**Voices:** They are from <town>, where people are slightly annoyed with each other. A Listener who is made to attend begins to doubt."]
  - at: [animals, growing]
    glance: A **thistledown** lies by a brass horn, in a small crater.
    details: ["**Thistledown:** More could be gathered. Blown at someone near any horn, it hits like a slung stone (<harm slight>)."]
signs:
  faint:
    - By a small brass horn, a perfume worn here years ago is suddenly distinct.
    - A small brass horn points at <surface>, where old fingerprints stand out like ink.
    - A numbered wire is tied to <post>, and runs towards <lair>.
  plain:
    - Passing a small brass horn, the party hear their own hearts like drums.
    - A brass horn has been stuffed with a sock, and labelled Do Not Whisper.
    - Beside a small brass horn, old scars ache like new ones.
  strong:
    - Under a brass horn, dust lands on <surface> with a noise like gravel.
    - Somebody whom the party had half forgotten stands by a brass horn, and fades as they look.
    - Thick wires run together here, humming, and everyone feels stood behind.
clues:
  - tells: danger
    at: [entrance]
    glance: A **list of precautions** has been pinned up, in huge letters.
    text: "**List of precautions:** The inquiry put it up for callers, in its second week."
    handout: Do not tiptoe. Do not whisper. Report all scratches. If you feel a slight dislike for a colleague, leave at once. It cannot see you when you are making a row.
  - tells: person
    at: [beside hide, records, work]
    glance: A **sheet of paper** lies under a brass horn, in a great deal of blood.
    text: "**Sheet of paper:** It is <assistant>'s resignation, and its edge did this. It ends, I shall be in <hide> if anybody comes to their senses."
  - tells: weakness
    at: [camp]
    glance: The inquiry's **chart** has been left pinned to a board.
    text: "**Chart:** It plots the Residue's height against the dial. At six it was the size of a man, and at four it was only a draught."
  - tells: bargain
    at: [beside camp, rest, goods]
    glance: A child's **drawing** has been hidden here, by a Listener who feared what it would do.
    text: "**Drawing:** It is signed by the professor's daughter, last week, and says, I am tired, can I go back now. <professor>, in <professor-room>, has not seen it, and would give way."
rumours:
  - {text: "The uneasiness was only a slight chill, before the inquiry came.", truth: true}
  - {text: "Every member of the inquiry had lost someone, long ago.", truth: true}
  - {text: "A carrier who called at <place> was deafened by a pocket watch.", truth: true}
  - {text: "The last order for supplies included a child's shoes.", truth: true}
  - {text: "Go very quietly and it will not notice.", truth: false}
  - {text: "One good blow will smash the machine.", truth: false}
countdown:
  - {when: After three hours, text: "The Listeners carry a rack of cells from <camp> to <lair>, singing, and leave the way open behind them for ten minutes."}
  - {when: After six hours, text: "The new cells have warmed, and the dial in <lair> goes to nine. Each horn now reaches thirty feet."}
  - {when: After ten hours, text: "<assistant> dies in <assistant-room>."}
  - {when: After eighteen hours, text: "<professor> takes the second rack to <lair>, and turns the dial to ten."}
endings:
  - "**Pull the resonator.** The Residue is gone, and so is the girl, in the middle of a word. The Society pays, and orders a bigger one."
  - "**Turn it down to four.** The dead remain as voices, and the Residue as a draught. Someone must guard the dial from the bereaved for ever."
  - "**Let the professor turn it off.** It takes a night of farewells, which <assistant> may not last. The professor then smashes the resonator, and the fee with it."
