name: The broken bargain
about: The town has always paid the occupants, and for three years the one who carried the payment has kept it.
aka: [tribute, unpaid tribute, demanding tribute, tithe, offering, broken pact, broken promise, broken oath, old bargain, old pact, toll, dues, arrears, extortion, embezzlement]
open: true
needs: [band, speaking]
likes: [hands]
avoids: [peaceful, space, afloat, tiny]
shuns: [settled]
themes: [dungeon, caverns, city, manor, frontier]

titles: [Arrears, The Basket for <site-name>, Three Years Owing]
brings_band: true
wrong: A gap in the world opened in <place>, and worse things than <band> come out of it. On an oath stone that still binds, <band> swore to hold it and harm nobody of <town>, for a basket a year. By custom that is full of silver. Three years ago the town clerk, <clerk>, who carried it, began keeping it.
now: <villain> has taken the town's charter as a pledge, and wants the arrears and the thief by tomorrow, when the third unpaid year runs out and the oath lapses. The silver is gone. It built the infirmary in <town>.
hook: The charter has been carried off by <band>, and without it anybody may claim <town>. <elder> offers <worth rich> for its return, and says that the dues have always been paid.
failure: <villain> burns the charter, and collects the arrears in people, at one to a basket. Then the gap is left open.
routine:
  - When the bells ring at <gap>, <band> come from all over to drive back whatever is in the net. Their oath protects anyone of <town> who has not struck first, but not hired strangers.
  - So <clerk> sits untouched at <stone>, and is even fed, while <villain> waits for the oath to lapse. The Patients, from the infirmary, came along to plead. They got as far as <doctor-room>, where their leader made a careless promise.
goal:
  name: The charter
  value: rich
  text: It stands on the baskets, in its frame. The bargain is on the back, which the frame has hidden for a lifetime. It asks for a basket of what the town holds dear, and does not say silver. It binds <villain> as tightly as the town.
rooms:
  - id: stone
    name: Oath stone
    depth: middle
    size: [small, medium, large]
    dead_end: true
    looks:
      - glance: A black **stone** is sunk in <ground>, with a hollow worn in its top by baskets.
        details: ["**Stone:** It hums when a promise is made. Whoever lays a hand on it can ask if another has kept their word, and it hums for yes."]
        props: {surface: the stone}
        marks: [altar]
  - id: gap
    name: Netted gap
    depth: deep
    size: [medium, large]
    dead_end: true
    looks:
      - glance: A **slit** of starless night stands in the air, twice as tall as a person. A much-mended **net** is staked over it, hung with bells, among old bones.
        details:
          - "**Slit:** Nothing that goes in comes back. Raw meat or a bright light, held close, brings another worse thing in three rounds."
          - "**Net:** It holds a worse thing for some hours, if nobody meddles. At the bells, all of <band> drop what they are doing and come, <villain> too."
        props: {post: a stake of the net}
        marks: [bones]
creatures:
  - name: Worse thing
    at: [gap]
    level: 5
    role: brute
    attack: claws as long as arms
    look: Six eyes, too many elbows, and no colour at all.
    wants: [whatever has the most heartbeats]
    special: It cannot speak, so no oath holds it. It backs away from three or more who stand shoulder to shoulder.
    doing: ["A **worse thing** has one arm through the net, and is trying not to ring the bells."]
    wandering: A **worse thing**, lame and trailing cords, looking for the way to <town>.
lock:
  door: spiked gate
  key: Spiked gate's key
  text: Whoever is nearest snatches it up when the bells ring.
  force: Its spikes face inwards. Forcing it needs <check force>, and leaves only the net.
  to: [gap]
  at: [beside gap, sleep]
  found: on a loop of net cord
lair:
  looks:
    - glance: Old **baskets** are stacked here in order, with three spaces at the end.
      details: ["**Baskets:** The oldest holds a loaf, a doll and a list of names, and was accepted. The clerk's basket and list would clear all three years."]
people:
  - {id: elder, role: the oldest of the council, where: elsewhere}
  - id: clerk
    role: who carried the basket
    where: stone
    seen: "**<clerk>** is sitting on an empty basket, working up the courage to go on."
    text: Came to confess, and has been here two days. Spent every coin on the infirmary. Will lend the basket, and write out the names of the ninety people whose lives were saved.
  - id: doctor
    role: who runs the infirmary, and leads the Patients
    where: near
    at: [beside entrance, meeting]
    seen: "**<doctor>** is handing out cudgels, and telling people not to overdo it."
    text: Always knew where the money came from. Told the clerk, who wished to go on alone, "I will wait here", and cannot leave until let off. Will send the Patients to keep the clerk from <villain>, unless shown the clerk's letter.
band:
  wants: three baskets, and the thief
  offers: the charter, and the old peace
  next_move: They send <town> the head of a worse thing, with a bill.
  view: They were mended with our silver. Perhaps they are ours.
  orders:
    watch: to know whether the baskets have come
    eat: to be thanked, just once
    sleep: some rest, before the bells ring again
factions:
  - name: The Patients
    leader: doctor
    creature:
      name: Patient
      plural: Patients
      number: 1d4+2
      level: 1
      role: minion
      attack: cudgel
      look: People of all ages, with well-stitched scars.
      special: Each thinks that they should have died already, and none will run.
      doing:
        - <count> **patients** are comparing scars.
        - <count> **patients** are practising what they will say to the clerk.
      wandering: 1d4+2 **patients**, at the pace of the slowest.
    wants: the clerk home, and the bargain ended
    offers: a surgeon's care, which heals <healing slight>
    next_move: They try to seize something of <villain>'s, to trade.
    view: We never saw them do anything for the money.
    signs:
      - A clean bandage is tied to <post>, as a waymark.
      - The round print of a crutch goes on from here.
rule:
  text: The oath stone hears all that is said in <place>. Whoever says "I will" there can walk only towards keeping the promise, until it is kept or they are let off by whoever it was made to.
  taught:
    at: [entrance]
    glance: A black **slab** is carved with the words SAY, I WILL WIPE MY FEET.
    details: ["**Slab:** A chip of the oath stone, put here to teach visitors. The legs of whoever says it will not go on until the feet are wiped. Someone has added, MIND WHAT ELSE YOU SAY."]
  tested:
    at: [way, travel]
    glance: A very thin **pedlar** stands here, staring upwards.
    details: ["**Pedlar:** Promised a sweetheart the moon, and no step leads nearer to it. Lives on scraps from <band>, who know better than to answer. Asks, \"Will you get me out?\" Whoever says \"I will\" must carry the pedlar out by <entrance>, or pay <worth modest> to be let off."]
  usable: "**Threats:** Taunted with <check talk>, <villain> says \"I will kill you\", and so must follow the taunter, and can be led away from the charter."
scenes:
  - at: [beside gap, travel]
    glance: A **barrier** of stakes stands ready to be dragged across the way. Its points face inwards.
    details: ["**Barrier:** A last line, should all else fail. Two people can close it in a round, and it holds for ten."]
  - at: [travel]
    glance: The old **procession route** is marked here, with a painted basket.
    details: ["**Procession route:** More such marks lead to <stone>. By custom, <band> let whoever carries a basket go that far."]
  - at: [meeting]
    glance: Three dusty **cups** have been set out here for the town's bearer, one each year.
    details: ["**Cups:** Nobody came. Whoever drinks one and apologises for <town> is taken to <villain> as a guest."]
  - at: [rest]
    glance: Stained **litters** are laid out here, for those hurt at the net.
    details: ["**Litters:** The wounds were bound with sacking. For a promise of the doctor's care, <band> would wait another day."]
  - at: [food]
    glance: A **ration list** has been cut three times, once for each year.
    details: ["**Ration list:** The silver bought their supplies. A week's food, handed over, turns any fight with <band> into a talk."]
  - at: [goods]
    glance: The **strongbox** for the yearly silver stands open, swept clean with a feather.
    details: ["**Strongbox:** Its tally shows where the silver went: cord, bells and spearheads. Shown it, the Patients lose heart for a fight."]
  - at: [work]
    glance: A spare **net** is being knotted here, out of belts and old clothes.
    details: ["**Net:** The town's silver used to buy the cord. Thrown, it holds anything for two rounds, and then comes apart."]
  - at: [records]
    glance: The **receipts** of the bargain hang on a spike, with three reminders on top.
    details: ["**Receipts:** Each reminder came back marked Paid, by <clerk>. They would convince <elder>."]
  - at: [worship, burial]
    glance: A row of small **cairns** has been raised here, each with a bell on it.
    details: ["**Cairns:** For those who fell at the net. <band> will not fight within sight of them."]
  - at: [water]
    glance: Long **spears** have been stood here to soak off something black.
    details: ["**Spears:** Barbed for worse things, which will not face one. <band> take whoever carries one for a volunteer."]
  - at: [view]
    glance: A **beacon** has been built here, and taken apart again.
    details: ["**Beacon:** It was to warn <town> if the net failed. Rebuilt and lit, it has everyone out of their homes in an hour."]
  - at: [animals, growing]
    glance: Everything is withered along one **trail**, where a worse thing was run down.
    details: ["**Trail:** It ends at a claw. The smell of that sends any beast running, and brings <band> with spears."]
signs:
  faint:
    - A little bell has been hung on <post>, in memory of one of <band>.
    - The words NEVER SAY I WILL are scratched on <surface>.
    - An old silver coin from <town> lies here, spilt from some year's basket.
  plain:
    - THREE YEARS OWING is scrawled on <cover>.
    - The six-eyed skull of one of the worse things hangs on <post>, as a trophy.
    - Two deep footprints show where someone stood for days, held by a promise.
  strong:
    - Broken weapons are heaped here, from fights that <town> never heard of.
    - Three sets of fetters lie ready on <surface>, one for each missing basket.
    - A claw as long as an arm lies here, hacked from one of the worse things.
clues:
  - tells: bargain
    at: [entrance]
    glance: A **picture** of the first basket has been scratched here, long ago.
    text: "**Picture:** There is no silver in it, only bread and a toy. The charter in <lair> would say what is really owed."
  - tells: person
    at: [stone]
    glance: A sealed **letter** lies here, addressed to the doctor.
    text: "**Letter:** <clerk> has not had the nerve to take it to <doctor-room>."
    handout: It was the winter of the fever, and I was carrying all that silver past the sick. I thought that they would not miss one. Let nobody fight over me. If it must be me or the beds, keep the beds.
  - tells: truth
    at: [beside gap, sleep, eat]
    glance: A **roll of the fallen** hangs here, with a fresh wreath on it.
    text: "**Roll of the fallen:** It names those of <band> who fell at <gap>. Seven date from the unpaid years. The Patients would be ashamed to see it."
  - tells: danger
    at: [gap]
    glance: A clawed **track** a yard wide leads from a new patch in the net.
    text: "**Track:** One got through last night, and <band> lamed it and are hunting it still. With them gone, one a night would reach <town>."
rumours:
  - {text: "Whoever endowed the infirmary has never been named.", truth: true}
  - {text: "Bells are heard from <place> at night, and then fighting.", truth: true}
  - {text: "Couples used to travel to <place> to make their vows, and were sorry.", truth: true}
  - {text: "<clerk> left home with an empty basket, and half of the infirmary followed.", truth: true}
  - {text: "<band> have had every basket, and simply want more.", truth: false}
  - {text: "<clerk> gambles.", truth: false}
countdown:
  - {when: After three hours, text: "The Patients raid <store> without the doctor. They strike first, and two are caught."}
  - {when: After eight hours, text: "<clerk> leaves <clerk-room> at last, to surrender to <villain>."}
  - {when: After sixteen hours, text: "The rotten net bursts at <gap>. Another worse thing breaks out, and sets off for <town>."}
  - {when: After a day, text: "The oath lapses, and the charter is burnt in <lair>."}
endings:
  - "**Pay in full.** The infirmary is sold and the clerk handed over. The peace lasts another century."
  - "**Fill the basket with something dear.** <villain> must accept the ninety names, and may call on each of those people for a year's service."
  - "**Take the charter by force.** <town> owes nothing, and must now do its own fighting. It looks to the party."
