occupants: [soldiers]
was: Once a year <site-name> passes into the shadow of its giant neighbour, and freezes for a month. The first survey found that out the hard way. Its old base is an hour's drive from <town>. <band>, worn out by a war, were sent to guard it as a rest. The knocking has them standing to arms.
wrong: Thirty years ago, five surveyors and the cook's boy crashed on the way to the last lander. The base had been stripped. They had one heated hut, and supplies for five. They sent a surveyor back to the wreck for fuel, voted in a hat to bar the hatch, and sat through the knocking. The rescuers stalled within sight, and could not face the cold on foot until dawn. Afterwards the five said that only five had reached the hut.
hook: <witness>, the last of five people who were once rescued from the old survey, offers <worth rich> to have a certain hat brought out within six hours, and will not say why it must be tonight.
way_in: A track ends at the old landing field, where a hired bus is parked. The giant has begun to bite the sun.
throughout: Brown twilight, and frost that thickens along the trail. The deadly cold is a day off yet. Knocking carries for miles. Off the trails the ground is untested, and probing it makes any journey four times as long.
zones:
  The foothold: The base, from which the rest got away.
  The wilds: Where they came down, and where the Sixth was sent.
  The unmapped: Where they waited.
routine:
  - Each year the Sixth walks its errand from <errand> to <lair>, and knocks. It takes no notice of <band>, who have let tonight's visitors by, in the hope that somebody will answer it. This year it wants an answer, since the last of the five is dying. It has six hours, until the time when the knocking stopped.
  - The Understudies arrived today, and are rehearsing at <wings>. Their leader has not yet dared to go and face the Sixth, and so has never looked in the hat.
without: [Drill rig, Trial plots, Acid lake, Floater grove, Egg field, Monolith, Rift, Impact crater, Survey drone, Forgotten sentry, Thin crust, Naming rights, Case of live specimens, Seed vault flask, Strider, Battery tick, Echo hound, Snap mat, Dart pods, Singing stone, Taste tester, Jump harness, Three-handled tool, Foil storm tent]
rooms:
  - name: Landing field
    suits: [watch]
    looks:
      - glance: A **memorial** has been bolted to a spent lander stage.
        details: ["**Memorial:** To the endurance of five. The Understudies can be called back by the surnames on it."]
        props: {perch: the lander, cover: the lander, post: the flagpole}
        marks: [lander]
  - id: wings
    name: Habitat
    zone: The foothold
    adjoins: [Landing field]
    dead_end: false
    suits: []
    looks:
      - glance: One of the domes is lit. In it are a mirror, and a trunk of survey **clothes** thirty years out of date.
        details: ["**Clothes:** The five's, bought up by the twin. The Sixth takes whoever wears a set for its owner, and asks them a question before it strikes."]
        props: {container: the trunk, cover: the domes}
        marks: [dome]
  - id: mast
    name: Relay mast
    adjoins: [Habitat]
    suits: [store]
    looks:
      - glance: A **recorder** turns under the mast.
        details: ["**Recorder:** On it, <witness> reports five survivors, while the knocking goes on behind."]
        props: {perch: the mast, post: the mast}
        marks: [antenna]
  - id: crawler
    name: Stalled crawler
    adjoins: [Habitat]
    suits: []
    looks:
      - glance: The rescuers' crawler stands where they left it. Their **report** lies on the seat.
        details: ["**Report:** It lists five saved, and one left at the wreck, as they swore. A note asks why the hatch was dented from outside."]
        props: {container: the cab, cover: the crawler}
        marks: [wagon]
  - id: forest
    name: Spore forest
    common: false
    adjoins: [Stalled crawler]
    suits: []
    looks:
      - glance: The tall stalks have furled for the cold. Frosty **footprints** go by at a walk, and come back at a run.
        details: ["**Footprints:** The walking ones lead to <errand>, and the running ones to <lair>."]
        props: {post: a stalk, cover: the stalks}
        marks: [fungi]
  - id: errand
    name: Crash site
    zone: The wilds
    adjoins: [Spore forest]
    suits: []
    looks:
      - glance: A flyer lies at the end of a furrow, with its **fuel locker** open. A thin **scarf** is caught in the lid.
        details:
          - "**Fuel locker:** The five had emptied it the day before. From here the Sixth saw the rescuers' lights, and ran back, too hoarse to shout."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        props: {container: the fuel locker, cover: the wreck}
        marks: [crash]
  - id: cages
    name: Specimen cages
    zone: The foothold
    adjoins: [Stalled crawler]
    suits: []
    looks:
      - glance: The hut's **luggage** is in a cage, where <witness> locked it before the inquest.
        details: ["**Luggage:** Six bags. One has had its label cut off. Inside is a letter from <sibling>, to Robin. Called by that name, the Sixth cannot name anyone."]
        props: {container: the cage, post: the fence}
        marks: [cage, crates]
  - id: vents
    name: Geyser field
    adjoins: [Spore forest]
    dead_end: true
    suits: []
    looks:
      - glance: Every small native thing is crowding onto the **warm slabs** between the geysers.
        details: ["**Warm slabs:** They never freeze. Whoever is put out in the cold can be thawed here, and all six could have lived."]
        props: {surface: the slabs, water: a warm pool, cover: the cones}
        marks: [geyser]
  - id: grave
    name: Great carcass
    zone: The unmapped
    adjoins: [Spore forest]
    suits: []
    looks:
      - glance: A long **outline** is chalked under the giant ribs, with nothing in it.
        details: ["**Outline:** The five hid the body here, among so many other bones. Ten minutes' search finds it. Seated at <lair>, it counts as being let in."]
        props: {post: a rib, cover: the skull}
        marks: [bones]
  - id: hollow
    name: Alien ruins
    heart: false
    dead_end: true
    adjoins: [Great carcass]
    suits: []
    looks:
      - glance: A **cairn**, as high as a child could reach, stands between two pylons that the six came to survey.
        details: ["**Cairn:** The cook's boy built it. Inside are the gloves that he pushed out under the hatch, too late. Shown them, the Sixth loses a round."]
        props: {cover: the pylons}
        marks: [ruin, pillar]
  - id: post
    name: Supply drop
    zone: The foothold
    adjoins: [Landing field]
    suits: [sleep]
    looks:
      - glance: Tents are pitched round a pallet of old **rations**, dropped on the wrong camp thirty years ago.
        details: ["**Rations:** Still good. Six shares, laid out at <lair>, make the Sixth stop and count for three rounds."]
        props: {surface: the pallet, cover: the pallet, container: a crate, shelving: the pallet}
        marks: [tent, crates]
lair:
  name: Forward camp
  adjoins: [Great carcass]
  dead_end: true
  suits: []
  looks:
    - glance: The hut is a little dome, with one side fallen away. Five **seats** are drawn round a hat. The **hatch** is still in place, and barred, and knocks by itself.
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever came last. Out puts that one behind the hatch."
        - "**Hatch:** Once anyone sits, the Sixth goes behind it. Lifting the bar then lets it in, and ends the night. It takes a year of life from each person present, as its share."
      marks: [dome]
works:
  - from: Relay mast
    to: Forward camp
    cause: "**Microphone:** It reaches the radio at <there>. The Sixth can be talked to from here, safely."
    effect: "**Radio:** It hisses on its chalk mark, and carries both ways to <there>."
  - from: Stalled crawler
    to: Forward camp
    cause: "**Searchlight:** It has charge for one showing. The Sixth sees it from <there>, and runs to meet the rescue, leaving the hat for twenty minutes."
    effect: "**Skyline:** The Sixth keeps looking towards <there>, for the rescuers' lights."
lock:
  door: gate in the yard fence
  key: Yard key
  text: Worn smooth in thirty years. Its owner says that it is for a clock.
  force: The wire takes ten minutes to cut. At the noise, all the knocking stops for a minute.
  to: [cages]
  at: [witness]
  found: on a chain round <witness>'s neck
traps: []
people:
  - {id: witness, where: crawler, at: , seen: "**<witness>**, old and well dressed, could not wait at home, and has got this far."}
rule:
  tested:
    at: [grave]
    glance: A dropped **flare** lies across the trail, in a sheet of motionless flame. It has a chalk outline, and so has a boot nearby.
    details: ["**Flare:** The Sixth let it fall, running. Nothing quenches the fire, and passing deals <harm serious>. Kick the boot away, and it is thirty years cold."]
clues:
  - {tells: truth, at: [cages]}
  - {tells: weakness, at: [forest]}
scenes:
  - at: [goods]
    glance: A month's **rations** for six lie here, dropped on the wrong camp.
    details: ["**Rations:** Still good. Six shares, laid out at <lair>, make the Sixth stop and count for three rounds."]
  - at: [meeting]
    glance: Six **cups** stand on chalk marks, from the team's last day at work.
    details: ["**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."]
  - at: [Crystal field]
    glance: One crystal, ringed with chalk, still rings with a **voice**.
    details: ["**Voice:** It shouts, They're coming, there's enough for everybody. Hearing that, the Understudies give up their parts."]
  - at: [Hive mounds]
    glance: The mounds' builders have copied a **hand** in clay, over and over.
    details: ["**Hand:** It is knocking. They took the Sixth's name tag too, and will trade it for any metal."]
  - at: [travel]
    glance: A **lantern** stands on its chalk mark, beside an outlined battery.
    details: ["**Lantern:** The five gave the Sixth the one that was nearly flat. Taken, it burns ten minutes, and shows whoever has been made unseen."]
brings_band: true
band:
  at: post
  view: They had invitations, and were signed in.
  talk: Has logged the knocking as wind. Lends two soldiers to anybody who will go and look.
  alarm: Those at <post> turn out, and search as far as <crawler>, and no further.
  orders: {watch: "to sign visitors in, and fire only if fired on", sleep: one night without the knocking}
countdown:
  - {when: One hour after arriving, text: "The party's food is found at <entrance>, divided into one share too few."}
  - {when: After three hours, text: "<witness> leaves <crawler>, walking like someone thirty years younger, and stands by a seat at <lair>."}
  - {when: After five hours, text: "The Understudies march to <lair>, take their seats, and the vote is taken. It is on one of the party."}
  - {when: After six hours, text: "One of the party is behind the hatch at <lair>, and the bar is down."}
