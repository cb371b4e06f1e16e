occupants: [cultists]
was: <site-name> stands alone on the heath, ten miles from <town>. It was emptied in a hurry when the whole building began to breathe.
wrong: <digger>, its stoker, had spent twelve years of rest days prising with a jack at a draught in the old ward. A week ago it opened, on another world. Four days ago the stoker sneaked the patients' rambling club back in to see it. Something huge there was calling, and that night <band>, who had waited years for a voice, came to answer.
hook: <digger> took some patients to the basement of <site-name>, to see a hole in the air, and has not come home. The dog has. <spouse> offers <worth rich> to have the stoker back, and the jack that holds the hole open taken out.
way_in: The front door opens and shuts a little, by itself.
throughout: Green tiles, warm grit and a smell of flint. All the doors breathe on their hinges. The call is felt in every room but one.
zones:
  The front: Where the shares are being sold.
  The wards: Where people were treated for hearing something call.
  The treatment rooms: Where nobody came on rest days.
without: [Director's office, Property room, Dining hall, Treatment room, Specimen room, Operating theatre, Night nurse, Leech, Calming gas, Drop net, Numbered bracelet, One-way door, Waxed floor, Gold watch, Case of instruments, Patient's painting, Suppressed will, Fee box, Stethoscope, Certificate of sanity]
rooms:
  - name: Admissions
    suits: [watch]
    looks:
      - glance: The **roll** lies on the counter, ticked in haste.
        details: ["**Roll:** Three names have since been marked Out For A Walk. None has any family to ask after them."]
        props: {surface: the counter, cover: the counter}
        marks: [counter]
  - id: office
    name: Visitors' room
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: The wide table has become a share office. Spare **beams** are stacked under it.
        details: ["**Beams:** Whoever shoulders one is let by as a helper. Sawn half through and handed over, they would not delay the gap's shutting."]
        props: {surface: the table, cover: the table}
        marks: [table]
  - id: records
    name: Records room
    adjoins: [Admissions]
    suits: [store]
    looks:
      - glance: One fat bundle of **case notes** has fallen from the shelves.
        details: ["**Case notes:** Forty years of a patient's delusions, all accurate. The big ones hunt by tread. There is a gully on the left, which halves the risk of meeting one."]
        props: {shelving: the shelves, small-things: the case notes}
        marks: [shelves]
  - id: day
    name: Day room
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: A **banner** hangs over the piano, in the club's needlework. It says WE TOLD YOU SO.
        details: ["**Banner:** It is twenty feet long, and blank on the back. It could be read from the rock beyond the gap."]
        props: {surface: the piano, cover: the piano}
        marks: [piano, chairs]
  - name: Ward
    adjoins: [Day room]
    suits: [sleep]
    looks:
      - glance: The iron beds are made up for <band>. **Wool** is coming out of one mattress.
        details: ["**Wool:** Any of them whose ears are stopped with it, even <villain>, is free of the call in ten minutes, and furious."]
        props: {surface: the beds, cover: the beds}
        marks: [cots]
  - id: station
    name: Nurses' station
    adjoins: [Day room]
    suits: []
    looks:
      - glance: Long canvas **restraints** hang behind the desk.
        details: ["**Restraints:** Four sets. One holds its wearer against any gust, with both hands free."]
        props: {surface: the desk, cover: the desk}
        marks: [desk]
  - id: cell
    name: Padded cell
    adjoins: [Nurses' station]
    suits: [captives]
    looks:
      - glance: The **padding** keeps out the call, and the quiet is like a cold drink.
        details: ["**Padding:** A night can safely be spent here. Strapped under the feet, it makes a tread that the big ones cannot feel."]
        props: {surface: the padded floor}
  - id: corridor
    name: Trolley corridor
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A **trolley** is lashed to a pipe, and strains at its strap.
        details: ["**Trolley:** Rubber-tyred, and room for two lying down. It would halve the time of bringing the weak ones back."]
        props: {surface: the trolley}
        marks: [cots]
  - id: den
    name: Boiler room
    adjoins: [Trolley corridor]
    zone: The treatment rooms
    suits: []
    looks:
      - glance: Beside the cold boiler, twelve years of rest days have left a deck chair, a dog's bowl and a rack of failed **jacks**.
        details: ["**Jacks:** Eleven, each stronger than the last. The best would hold the gap at crawling height for a minute, after the real one is gone."]
        props: {shelving: the rack, cover: the boiler}
        marks: [stove, racks]
  - name: Dispensary
    adjoins: [Admissions]
    suits: []
    looks:
      - glance: Six bottles of **lemonade** were put on the shelves to cool, for the club's picnic.
        details: ["**Lemonade:** Each hour's walk in the red country without a drink deals <harm slight>. The three on the rock will need one each."]
        props: {shelving: the shelves}
        marks: [shelves]
  - name: Sun room
    adjoins: [Day room]
    suits: []
    looks:
      - glance: A **wind gauge** made of spoons stands among the wicker chairs, where the club held its meetings.
        details: ["**Wind gauge:** It pings as each calm begins. Whoever carries it is never caught by a gust."]
        props: {cover: the wicker chairs}
        marks: [chairs]
lair:
  name: Old ward
  adjoins: [Trolley corridor]
  facts: []
  looks:
    - glance: A **gap** stands in the air at the foot of one bed, with **red country** beyond it. Far off, something very large is waiting.
      details:
        - "**Gap:** As wide as a barn door. A mile in, three specks on a tall rock are waving a nightshirt. <band> take them for a vision."
        - "**Red country:** The big ones are blind hills on many feet. Each hour, one comes 4 times in 6, or 1 in 6 while they sleep. Whoever then moves must make <save dodge> or take <harm serious>."
      props: {post: the bed rail}
      marks: [bed, circle]
works:
  - from: Nurses' station
    to: Old ward
    cause: "**Dinner bell:** Its wire runs to <there>, and it is heard a mile into the red country. The three have always come in for it, and will try to."
    effect: "**Dinner bell:** Rung from <there>, it starts the three home, ready or not."
  - from: Boiler room
    to: Old ward
    cause: "**Steam cock:** With an hour's fire, it sets the pipes hammering in <there>. That drowns the call, and <band> stand about, puzzled, for ten minutes."
    effect: "**Heating pipes:** Fired from <there>, they drown the call."
lock:
  door: padded door
  key: Square key
  text: Plain steel, on a lanyard.
  force: Filing a spoon to fit takes ten minutes.
  to: [cell]
  at: [station]
  found: in the desk drawer
people:
  - {id: digger, where: cell, role: 'the stoker, who opened the gap', text: 'When <band> came, three patients ran the wrong way, through the gap, and are given up for dead. Told that they live, will go in for them, if the party guard the jack for two hours.'}
  - {id: claimant, where: office, at: [office], role: "the hospital's bursar and the club's treasurer, who leads the Claimants"}
clues:
  - {tells: truth, at: [den], text: "**Paper dart:** It rode a hot wind out of the gap yesterday. <band> have put it with the kindling, unread."}
  - tells: person
    glance: A **dog's lead** lies here, chewed through.
    text: "**Dog's lead:** It is <digger>'s dog's. Drag marks go from it towards <digger-room>."
rule:
  tested: {at: [corridor]}
scenes:
  - at: [Laundry]
    glance: Three outdoor **coats** hang here, ironed and labelled for the club's first outing.
    details: ["**Coats:** One holds a list, Things To See. Shown it, the Claimants ask their treasurer some hard questions."]
  - at: [Bath room]
    glance: Whatever is wet here has a skin of red **silt**.
    details: ["**Silt:** It slides towards the gap a round before each gust. Ten minutes' panning yields ruby grit (<worth trifle>)."]
  - at: [Mortuary]
    glance: The digger's dog fetched a red **bone** out of the gap, and left it here.
    details: ["**Bone:** It is a paring from a toenail, four feet long. <band> cower from whoever holds it up, once."]
  - at: [Laundry]
    glance: Sheets have been knotted into a **rope** here.
    details: ["**Rope:** Eighty feet, made by the club. It would reach from the jack's pin to safety."]
  - at: [Bath room]
    glance: A row of **water bottles** has been filled here, and forgotten.
    details: ["**Water bottles:** The club's. There is a day's drink for three."]
traps: []
band:
  seen: "**<villain>** is hauling on the jack's handle, and answering the call aloud."
  talk: Hears out anyone who claims to know what the call means.
  alarm: The sleepers come from <sleep> in two minutes, and make for the stairs, to guard the jack.
