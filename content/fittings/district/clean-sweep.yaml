occupants: [vampires]
brings_band: true
was: <site-name> is a small walled quarter of <town>. Its landlords are <band>, and the rent is a cup a month, from the neck. It is the cheapest in the city, and the tenants keep it quiet.
wrong: The owner of a new drug against pain leased their warehouse, to try it on paupers. A health inspector found out, and was killed. The owner, knowing what the tenants' scarves hide, stuck two wax sores on the body's neck, and made <medic> certify a new plague. Yesterday the quarter was examined, and every grown tenant had the same two marks.
now: At noon, in six hours, <place> will be burnt with everybody in it. <villain> is finishing the trial, and means to be thought dead, and to leave in the suit of one of the twelve Burners.
hook: <lawyer> does not believe in a plague with a thousand cases and one death, and offers <worth rich> for the inspector's report. There is a permit to enter <place>, good for one visit. It says nothing about coming out.
way_in: Soldiers ring the wall, with a fire every ten paces. It is going to be a beautiful day.
throughout: Well-kept houses, deep awnings, and a stink of spirit. Everybody wears a scarf.
zones:
  The high street: Where the Burners have moved in, and the tenants wait.
  The trades: Shuttered and shady. The landlords live here.
  The back courts: Where the trial is run, with no questions asked.
routine:
  - The cordon shoots whoever comes out without a yellow suit, and will fire the roofs if there is a riot. The Burners fetch drums from <depot>, and lay fuse. They take the Proprietor for a brave doctor, who is staying to the end.
  - <band> have tasted everybody, and know that there is no plague. To say how they know is to be burnt anyway. Daylight pains them, so they go veiled, and cannot face the cordon's fire.
  - They would gladly kill the Proprietor, who lives in <lair>. But they cannot enter a home unless somebody who lives there asks them, and they drew up the lease themselves. When their living servants broke in, the Proprietor whistled for the Burners.
without: [Watch house, Printer's shop, Tannery, Burnt house, Gaming house, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The houses stand back to back. Their roofs need <check climb>, as does the yard wall of <lair>, where the Proprietor whistles at any noise. The outer wall is twenty feet high, and the cordon shoots whoever shows on it (<harm serious>).
layout:
  across: 200
  rooms:
    Gate: [26, 83, 11, 5]
    market: [20, 63, 23, 16]
    fountain: [48, 60, 9, 9]
    depot: [59, 65, 17, 14]
    row: [29, 38, 5, 25]
    office: [21, 41, 8, 7]
    chemist: [22, 53, 7, 6]
    playhouse: [34, 40, 15, 10]
    alley: [29, 31, 43, 2]
    ward: [42, 21, 13, 10]
    ground: [52, 38, 12, 12]
    Warehouse: [61, 15, 16, 9]
  lines:
    - {kind: wall, through: [[15, 85], [15, 32], [37, 10], [83, 10], [83, 85], [15, 85]]}
    - {kind: wall, through: [[58, 26], [58, 13], [80, 13], [80, 26], [58, 26]], width: 1}
    - {kind: line, through: [[10, 90], [10, 30], [35, 5], [88, 5], [88, 90], [10, 90]], name: Cordon}
    - {kind: lane, through: [depot, [69, 50], alley], name: Carriers' lane}
rooms:
  - name: Gate
    suits: []
    looks:
      - glance: A yellow flag hangs from the gate tower, and a speaking **trumpet** from a nail.
        details: ["**Trumpet:** For talking to the cordon. A tenant tried the truth, and was put down as delirious."]
        props: {perch: the tower}
        marks: [gatehouse]
  - id: market
    name: Market square
    adjoins: [Gate]
    suits: []
    looks:
      - glance: The **tenants** sit on their bundles among the stalls, pale and perfectly well.
        details: ["**Tenants:** They have never had better landlords, and few will tell on them. Several saw the inspector go to <lair>, with an unmarked neck."]
        props: {surface: the stalls}
        marks: [market]
  - id: depot
    name: Carriers' yard
    zone: The high street
    depth:
    adjoins: [Market square]
    suits: []
    dead_end: false
    ways:
      - {to: alley, kind: lane, text: "carriers' lane", note: "The Burners roll their drums along it. Two are always in it, and turn back anybody with no suit or white ring."}
    looks:
      - glance: The yard is stacked with **drums** of spirit.
        details: ["**Drums:** One can be rolled by one person, and burns for ten minutes. The Burners dare not use their lances here."]
        props: {cover: the drums}
        marks: [yard, barrels]
  - id: fountain
    name: Fountain
    adjoins: [Market square]
    suits: []
    door: {kind: street, text: puddled street}
    looks:
      - glance: The tenants have put their **blankets** to soak in the basin.
        details: ["**Blankets:** One gets its wearer through one blaze unhurt. They are meant for the children."]
        props: {water: the basin}
        marks: [square, fountain]
  - id: row
    name: Shop row
    adjoins: [Market square]
    suits: [watch]
    looks:
      - glance: Awnings shade a scarf shop, and a butcher's that sells mostly **liver**.
        details: ["**Liver:** Free to tenants on rent day. The butcher has never lost a customer to the landlords, and would swear to it."]
        props: {post: an awning pole}
        marks: [street]
  - id: office
    name: Rent office
    adjoins: [Shop row]
    suits: []
    aka: [Guildhall]
    zone: The trades
    looks:
      - glance: Rent is paid here, on a couch. The strongbox holds the Proprietor's **money**.
        details: ["**Money:** A year in advance (<worth modest>). It goes to whoever gets the fire stopped without using the word vampire."]
        props: {surface: the couch, container: the strongbox}
        marks: [house]
  - id: chemist
    name: Apothecary
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: Iron tonic fills the shelves. A cake of yellow **wax** has been cut into.
        details: ["**Wax:** The day book has the Proprietor buying an ounce, on the night that the inspector died."]
        props: {shelving: the shelves}
        marks: [shop]
  - id: playhouse
    name: Playhouse
    adjoins: [Shop row]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: The playhouse has no windows, and its boxes are bedded with **earth**.
        details: ["**Earth:** The landlords cannot rest without it, and will not leave it to burn."]
        props: {perch: the boxes}
        marks: [barn]
  - id: alley
    name: Alley
    adjoins: [Shop row]
    suits: []
    looks:
      - glance: Bloody **footprints** stroll through some broken phials, without changing step.
        details: ["**Footprints:** A pauper's, going to <ward>. One phial is whole, and ends pain for a day."]
        props: {post: a drainpipe}
        marks: [alley]
  - id: ward
    name: Tenement
    zone: The back courts
    depth:
    adjoins: [Alley]
    suits: []
    looks:
      - glance: Numbered **pallets** fill the ground floor. Most have been stripped.
        details: ["**Pallets:** Of fourteen paupers, seven died of hurts that they never noticed. Four are here, and three have lived for a month in <lair>. Those three will say whatever they are kindly asked to."]
        props: {surface: a pallet}
        marks: [house]
  - id: ground
    name: Paupers' ground
    adjoins: [Alley]
    suits: []
    looks:
      - glance: Seven new **graves** have numbers for names.
        details: ["**Graves:** The landlords noticed the third, and asked no questions. They would rather that this did not come out."]
        props: {cover: the spoil heap}
        marks: [graves]
lair:
  name: Warehouse
  adjoins: [Alley]
  dead_end: true
  looks:
    - glance: Three **cots** stand just inside the door, among crates of phials and a leaking drum of spirit.
      details: ["**Cots:** Each holds a pauper, strapped down and quite comfortable. Fire would reach them in two rounds. If one calls \"Come in\", any of <band> at the gate may."]
      props: {cover: the crates}
      marks: [barn, crates]
works:
  - from: Tenement
    to: Warehouse
    by: bell wire
    cause: "**Night bell:** It rings in <there>, to report a death. The Proprietor comes with a notebook, unless there is a veil in sight."
    effect: "**Night bell:** Rung from <there>, it fetches the Proprietor out for ten minutes."
  - from: Fountain
    to: Carriers' yard
    by: drain
    cause: "**Sluice:** It lets the basin down the drain, which backs up in <there>. The Burners would call it an attack."
    effect: "**Drain:** A flood from <there> would wet the fuse, and put off the fire for an hour."
lock:
  door: iron gate marked Isolation
  key: Isolation key
  text: The Proprietor has the other.
  force: Picking it needs <check tinker>. It is opened to Burners, and to whoever brings the paupers' gruel.
traps: []
people:
  - id: medic
    role: the parish doctor, who signed the certificate
    text: Signed it at needle point. Carries gruel to the three in <lair>, and keeps quiet for their sake. Will tell <foreman> about the wax, if the party undertake to bring out the seven who still live.
  - id: foreman
    text: Lost a home town to a real plague, because somebody was kind. Will put the fire off two hours for a wax sore, and stop it only for the report. Shown a vampire, burns the playhouse whatever else happens.
goal:
  text: It tells of the seven dead, and that the tenants' marks are years old, and harmless. Shown to <foreman>, it stops the fire. The inspector seized the only copy of the formula and wrote on the back, so the Proprietor keeps it in an inside pocket.
band:
  at: office
  wants: their tenants alive, and no scandal
  offers: their help, wherever they are asked in
  next_move: They try to take a Burner quietly, for the suit.
  view: Twelve people, made entirely of fire and regulations.
  seen: "**<leader>**, veiled, is reading a lease again, in search of a mistake."
  talk: Leased out the warehouse in the hope of a painless bite. Has tried a held gaze on <foreman>, and it does not work through a mask. Will come to the gate of <lair>, and wait to be asked.
  fights: Holds one unmasked foe with a look, failing <save resist>. Backs away from fire, and has <hindrance> if unveiled out of doors.
  alarm: A squeak brings those in <sleep>, in two minutes, under umbrellas.
  orders:
  posts:
    watch:
      doing: letting down the awnings
      text: They are the rent collectors. They stop strangers, and send them to <office>.
    sleep:
      who: [Fledgling vampire]
      doing: lying awake, and listening to the distant rumble of drums
      text: They grew up here, and their families are in <market>. One tasted a pauper, and has had a numb tongue since.
  wandering: [hurrying from one patch of shade to the next, pulling up a length of fuse, sniffing at a drum]
factions:
  - name: The Burners
    wants: nothing to leave, and to be home for dinner
    view: Very advanced cases. One had no pulse at all.
    next_move: They soak another street.
    creature:
      special: Their masks let them see only straight ahead. A torn suit makes its wearer a case, and they know it.
rule:
  text: Until the fire is lit, the Burners go by marks in their own greasy chalk. They never harm what bears a white ring, and burn at once whatever bears a yellow cross. A cross overrules a ring.
  taught:
    at: [entrance]
    glance: A ringed **lunch tin** sits unharmed in a patch of ash.
    details: ["**Lunch tin:** The ash was a bundle with a cross. In the tin are two chalks, white and yellow, good for three marks each."]
  tested:
    at: [row]
    glance: A **child** has found some yellow chalk, and is drawing kisses on things.
    details: ["**Child:** Has done a pinafore, and does the back of whoever stops to talk and fails <check notice>. The next Burners fire on any cross that has not been scrubbed off (<harm serious>)."]
clues:
  - tells: person
    text: "**Certificate:** The symptoms, with large capitals, are Fever, Ooze, Rash, Cough, Earache and Delirium. They spell FORCED. It is signed by <medic>, of <medic-room>."
  - tells: deadline
    glance: A clockwork **igniter** ticks.
    text: "**Igniter:** At noon it lights every fuse. It can be put back once, by an hour, with <check tinker>."
  - tells: truth
    at: [ground]
    glance: The **inspector's body** waits in a bag marked with a skull.
    text: "**Inspector's body:** The two sores are wax, with whole skin beneath. There is a needle mark behind the ear. The Burners are forbidden to open the bag, and would not believe a tenant who had."
  - tells: danger
    at: [ward]
    glance: Twelve **health cards** are pinned up.
    text: "**Health cards:** The Proprietor examined the Burners, and took down only their measurements. One has a tick, and an appointment in <lair> at eleven."
scenes:
  - {at: [Tavern], glance: The **slate** has been wiped clean., details: ["**Slate:** The landlords have paid off everybody's drinks, which has frightened people badly."]}
  - {at: [Temple], glance: The **door** has been oiled and left open., details: ["**Door:** The landlords pay for the roof, and have never been in. It is a safe place from them."]}
  - {at: [Pigeon loft], glance: The **pigeons** have been let go., details: ["**Pigeons:** One has come back. It would take a note to <lawyer>, who can win an hour's delay."]}
  - {at: [Bathhouse], glance: The Burners examined the tenants here. A **list** is left., details: ["**List:** The only clean necks are those of the children, who pay no rent."]}
  - {at: [Pawnshop], glance: The inspector's **badge** has been pledged here., details: ["**Badge:** The Burners will obey its wearer once, in anything but the fire."]}
signs:
  faint: [The air stings with the Burners' spirit., An offcut of fuse is looped over <post>., A tenant has dropped a scarf.]
  plain: [A tenant has begun a will on <surface>., Empty phials lie behind <cover>., A black veil has caught on <post>.]
rumours:
  - {text: "Nobody in <place> has ever been evicted, or ever had much colour.", truth: true}
  - {text: "Beggars were being offered a bed and wages there.", truth: true}
  - {text: "The landlords always knock, and wait to be asked.", truth: true}
  - {text: "The Burners are counted in and out, but never unmasked.", truth: true}
  - {text: "One breath of the air is death.", truth: false}
  - {text: "The landlords killed the inspector.", truth: false}
countdown:
  - {when: After one hour, text: "The Burners chain <entrance>. The party's permit is burnt, with tongs."}
  - {when: After three hours, text: "They soak <playhouse> with spirit. One spark will now set it alight."}
  - {when: After five hours, text: "A Burner calls at <lair>, and is killed. The Proprietor puts on the suit."}
  - {when: After six hours, text: "Twelve suits leave by <entrance>, and the igniter trips."}
endings:
  - "**Hand over the report.** The fire is stopped. The formula becomes a public record, and somebody will ask about those old marks."
  - "**Let <band> have the Proprietor.** The report is shown, and then lost. The rent stays at a cup, and never hurts again."
  - "**Leave in the Burners' suits.** There are twelve. The landlords bid high for them, and the tenants have nothing to bid."
