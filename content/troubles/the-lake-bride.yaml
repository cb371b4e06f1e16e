name: The lake bride
about: A drained lake was promised an heir in marriage, and has come up the drains to collect.
themes: [manor]
site: manor
tone: wry

creatures:
  - name: Bridesmaid
    plural: Bridesmaids
    at: [Pump room, Laundry]
    number: 1d3+1
    level: 1
    moves: [swim]
    attack: bite
    look: Eels as long as a sofa, in wreaths of forget-me-not.
    wants: ["to catch the bouquet"]
    special: They coil round the ankles, which counts as wet feet. All go after any thrown flowers, and fight over them.
    doing:
      - <count> **bridesmaids**, who are eels, are practising carrying a train, in their teeth.
      - <count> **bridesmaids**, who are eels, are knotted together, having a cry.
    wandering: 1d3+1 **bridesmaids**, who are eels, looking for something blue.
  - name: Page
    plural: Pages
    at: [Conservatory]
    number: 2d3
    level: 0
    role: minion
    size: small
    moves: [swim]
    attack: tongue
    look: Toads the size of spaniels, in satin breeches.
    wants: ["cake"]
    special: They splash people's feet, and then ask for promises. Anything small on a cushion is carried straight to the bride.
    doing:
      - <count> **pages**, who are toads, are being sick from excitement.
      - <count> **pages**, who are toads, have been told not to get their breeches dry.
    wandering: 2d3 **pages**, who are toads, practising with an empty cushion.
titles: [The Lady of the Lake House, Rising Damp, Something Borrowed]
tags: [wet, family]
was: The Merrions drained all but a corner of a mere to build their house, and made peace with what lived there by promising it the hand of an heir.
wrong: For two hundred years they put it off with long engagements. Now young Denis Merrion has announced in The Times that he will marry someone else.
now: Up through the drains has come <villain>, who wants the wedding she was promised, and has Denis in a tank until it can be arranged. That will take eight hours.
hook: Miss Pamela Finch was to marry Denis Merrion on Saturday and offers <worth 240> for his return. His telegram, sent as the drains began to rise, said only that everything depends on <goal>.
failure: Denis is married at dawn, and drowns. A wife lives at her husband's address, so the mere moves in, over the house, the church and the railway station.
villain:
  name: The Fiancée
  unique: true
  level: 7
  role: brute
  attack: drowning kiss
  moves: [swim]
  look: Seven feet of green water in a lace veil, with a pike turning where the heart should be.
  wants: ["a husband, as per contract"]
  special: Blades pass through her, but the pike can be struck with <hindrance>, and is all her life. She is a stickler for form, and must hear out any just impediment.
  doing:
    - "**The Fiancée** is trying on a drowned woman's gloves."
    - "**The Fiancée** is addressing invitations, which run."
goal:
  name: The betrothal ring
  value: <worth 140>
  text: Bog oak and gold, in the aquarium's gravel, where Denis slipped it off. Handing it back to her ends the engagement. Whoever puts it on takes his place.
without: [Ballroom, Chapel, Servants' passage, Wine cellar, Boiler room, Master bedroom, Study, Nursery, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Cold, green and dripping. The carpets squelch, but there is always furniture or a dry board to stand on. Loose water creeps towards the bride, uphill if need be.
way_in: The drive squelches, and there are ducks on the croquet lawn.
zones:
  The state rooms: Got ready for one wedding, and taken over for another.
  Behind the scenes: Where the mere was kept out, and where it got in.
  The family's rooms: The water has climbed here, after the bride.
  The far end: Where the bride is dressing.
routine:
  - <villain> keeps to <lair>, as a bride should. She could drown Denis at once, but the banns must stand three days, and they run out at dawn.
  - The Bride's Side, who have all drowned in what was left of the mere, are arranging <presents>. The Groom's Side, flooded out of their vault, bail <muniments>. It is a wedding, so they only glare.
  - The living Merrions have shut up their rooms and gone to an hotel with the servants. They are not at home to anybody.
rooms:
  - name: Wet hall
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: An arch of orange blossom has been finished off with bulrushes. **Stilts** stand among the umbrellas.
        details: ["**Stilts:** One pair, the heir's, for rainy days. They keep the feet dry."]
        props: {surface: the hall table}
        marks: [table, plants]
  - id: pump
    name: Pump room
    size: [medium, large]
    zone: Behind the scenes
    adjoins: [Inner hall, Kitchen]
    door: {text: iron door}
    dead_end: true
    depth: near
    tags: [paved]
    looks:
      - glance: The **beam engine** that kept the mere out has stopped, with a garland on it.
        details: ["**Beam engine:** A bouquet has been rammed into the valve. With <check tinker> it shoots out, and whoever catches it is proposed to by the next drowned guest."]
        props: {cover: the engine, perch: the beam}
        marks: [machinery, stove]
  - id: presents
    name: Present room
    aka: [Drawing room, Dining room]
    size: [medium, large]
    zone: The state rooms
    adjoins: [Wet hall]
    door: {text: beribboned door}
    depth: near
    looks:
      - glance: Two lots of **wedding presents** are laid out on trestles. One lot is dry.
        details: ["**Wedding presents:** For Pamela, nine toast racks and a salmon rod. For the other lady, eel traps, a Saxon sword (<blow serious>) and a toast rack. The rod and a spoon would hook a pike from across a room."]
        props: {surface: the trestles, small-things: the toast racks}
        marks: [long-table]
  - id: muniments
    name: Muniment room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of heirs]
    door: {text: sandbagged door}
    dead_end: true
    depth: middle
    size: [medium]
    looks:
      - glance: Deed boxes are stacked on a chest, out of the wet. On top is a file of **excuses**, tied in pink tape.
        details: ["**Excuses:** Two centuries of them, from mumps to Napoleon. Three have not been used: the groom is under age, the banns were not dry, the bride has no surname. Each holds her for a round."]
        props: {cover: the deed boxes, container: a deed chest}
        marks: [chest, shelves]
  - id: vestry
    name: Bathroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of heirs]
    door: {text: door hung with weed}
    dead_end: true
    depth: middle
    size: [small, medium]
    looks:
      - glance: Drips run up the tiles. Wet hassocks face the **bath**, which has been done up as an altar.
        details: ["**Bath:** The service will be held here. Its plug is jammed in, and needs <check force>. Pulled during the vows, it takes the bride away down the drains for an hour."]
        props: {water: the bath, post: the towel rail}
        marks: [tub]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Wet hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    looks:
      - glance: A **drain cover** has been lifted from below, and laid neatly aside.
        details: ["**Drain cover:** She came in here, and so do her guests. Put back and weighted, it ends all wandering by the Bride's Side for an hour."]
        props: {post: the hatstand}
        marks: [hatch]
  - id: gallery
    name: Gallery of heirs
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    looks:
      - glance: Six **heirs** have been painted in galoshes, each with the same black ring.
        details: ["**Heirs:** Each stayed engaged until his death, and left house and ring to a nephew. The glass over the last would do for a mirror."]
        props: {post: the picture rail}
        marks: [rug]
  - name: Tackle room
    aka: [Billiard room]
    zone: The state rooms
    adjoins: [Wet hall, Present room]
    door: {text: tarred door}
    dead_end: true
    size: [small, medium]
    looks:
      - glance: Everything that might offend a fish has been shut up here, with the **waders**.
        details: ["**Waders:** Three pairs, and sound. The gaff beside them deals <blow serious>, and strikes the pike as if it were on land. The silver angling cups are worth <worth modest>."]
        props: {shelving: the rod racks}
        marks: [racks]
  - name: Cistern room
    aka: [Box room]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Gallery of heirs]
    door: {text: streaming plank door}
    depth: deep
    looks:
      - glance: The house's cistern is full of her **trousseau**, two hundred years in the making.
        details: ["**Trousseau:** Lace, made of frogspawn and fishing line, and worth <worth rich> dry. She would leave Denis for five minutes to rescue it."]
        props: {water: the cistern}
        marks: [pool]
  - name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium]
    looks:
      - glance: The range has gone out. Pamela's **cake** stands on the table, like a lighthouse.
        details:
          - "**Cake:** The sugar bride has been replaced by a newt. Mrs Weir would count it as a present."
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
  - name: Denis's bedroom
    aka: [Guest bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of heirs]
    size: [medium, large]
    looks:
      - glance: Knotted **sheets** hang from the bed, where he tried to leave. Pamela's **veil** waits in a box.
        details:
          - "**Sheets:** Thirty feet, and rubber, as an heir's always are. Laid down, they make a dry path."
          - "**Veil:** The drowned take its wearer for the bride, and make way. The bride takes it very badly."
        props: {surface: the bed}
        marks: [bed, wardrobe]
lair:
  name: Bridal chamber
  floor: [attic, ground]
  adjoins: [Cistern room, Gallery of heirs]
  door: {kind: curtain, text: sheet of water}
  looks:
    - glance: Water hangs overhead in a trembling **canopy**. A glass **aquarium** stands at the foot of the bed.
      details:
        - "**Canopy:** It falls if she is killed. Everyone takes <harm serious>, and the room is full for a minute."
        - "**Aquarium:** Its lid is strapped down. Breaking it adds two hundred gallons to the bride, who heals <healing serious>."
      props: {water: the aquarium, cover: the bed}
      marks: [great-bed, tub]
      hiding: [in the aquarium's gravel]
works:
  - {from: Pump room, to: Bridal chamber, cause: "**Starting lever:** With the valve clear, ten minutes' stoking draws the water out of <there>, and weakens the bride. All her relations hear it start.", effect: "**Waste pipe:** While the engine runs in <there>, the canopy is gone and she is four feet tall. The pike sticks out at both ends, and is struck with <edge>."}
lock:
  door: tarred door
  key: Tackle room key
  text: The family surrendered it to the Bride's Side in 1890, after hooking the bride.
  force: The door has swollen, and needs <check force hard>.
  to: [Tackle room]
  at: [matron]
  found: on Mrs Weir's sash
traps:
  - name: Overflow
    at: [Cistern room]
    tell: A **ballcock** has been tied down with a garter, and the cord crosses the floor.
    trigger: Tripping on the cord. It is to keep men from seeing the dress.
    effect: Failing <save brace>, one is washed out of the room for <harm slight>.
    bypass: Step over, or send a woman first.
  - name: Deep carpet
    at: [Library, Denis's bedroom]
    tell: A **rug** is rippling, and has a water lily on it.
    trigger: Walking on it.
    effect: It is nine feet deep. Failing <save dodge>, one goes under for <harm slight>.
    bypass: Go round by the skirting.
people:
  - {id: pamela, name: Miss Pamela Finch, role: "the other fiancée, at the station hotel", where: elsewhere}
  - {id: denis, name: Denis Merrion, role: the groom, where: lair, seen: "**Denis Merrion** waves from among the newts.", text: "Breathes through the last of the macaroni, which is going soft. Is too well brought up to jilt her himself, and has begun to think her rather a good sort."}
  - {id: curate, role: the parson who is to marry them, name: Mr Lamb, where: vestry, seen: "**Mr Lamb**, the curate, is sitting on the washstand with his feet drawn up.", text: "Was fetched through the font. Can make the service last an hour, and will ask for impediments as often as he is winked at."}
  - {id: jasper, name: Jasper Merrion, role: "head of the Groom's Side, who signed the contract", where: muniments, seen: "**Jasper Merrion**, dead since 1740, is bailing with his wig.", text: "It was he whom she wanted, but he was married, so she settled for heirs. He is now a widower, and lives in terror of somebody thinking of it."}
  - {id: matron, name: Mrs Weir, role: "matron of honour, for the Bride's Side", where: presents, seen: "**Mrs Weir**, who went through the ice in 1814, is listing who gave what.", text: "Asks “Bride or groom?” Those who say bride and have brought something are given a reed buttonhole, and can breathe water while they wear it."}
factions:
  - name: The Bride's Side
    creature: Drowned guest
    leader: matron
    wants: a lovely wedding
    offers: safe passage through any water
    next_move: They are short of a witness, and pick one of the party to drown.
    views: {The Groom's Side: "Dry old sticks, and they have not sent a present."}
    signs:
      - Bulrushes have been tied up with white ribbon.
      - Wet rice is stuck to everything.
      - A tidemark runs round the walls, with a hat on it.
  - name: The Groom's Side
    creature: Ancestor
    leader: jasper
    wants: "another postponement, at any price"
    offers: "the family's best excuses, which she must consider"
    next_move: They offer to adopt one of the party, and do not say why.
    views: {The Bride's Side: Nobody knows who their people are.}
    signs:
      - Sandbags have been made from shrouds.
      - A coffin lid has been used as a gangplank.
      - A calendar hangs here with every date marked Not convenient.
rule:
  text: Water here holds people to their word. Whoever agrees to anything with wet feet must do it, or start to drown.
  taught:
    at: [entrance]
    glance: A **boot boy** stands in a puddle, polishing a shoe and hiccuping.
    details: ["**Boot boy:** Left behind. He promised to rub until he could see his face, and the shoe is suede. He brings up a minnow whenever he stops. Any mirror frees him."]
  tested:
    at: [hall]
    glance: A drowned **usher** waits on the wettest part of the carpet, and asks if the party will be staying for the service.
    details: ["**Usher:** Any sort of yes is binding. Until the wedding is held or called off, that person starts to drown on leaving the house, for <harm slight> a round. “How kind” commits nobody."]
  usable: "**Her word:** Her feet are always wet. She says “I will”, for practice, to any small request, such as to shut her eyes or hold this, and is bound for a round. She is wary of anything touching groom, ring or wedding."
scenes:
  - at: [Library]
    glance: A **prayer book** has been left open to dry.
    details: ["**Prayer book:** Denis has underlined the Table of Kindred. She has been engaged to his uncle, which is an impediment, and good for three rounds."]
  - at: [Conservatory]
    glance: A **punt** has been moored here, with JUST MARRIED on it.
    details: ["**Punt:** For going away in. It holds six, and would save them if the mere came back."]
  - at: [Servants' hall]
    glance: The butler has left **instructions**, pinned above the wet.
    details: ["**Instructions:** “Staff will not say I will, nor Very good, nor Directly. Staff will say, I shall enquire.”"]
  - at: [Butler's pantry]
    glance: Something has been at the **champagne**, from underneath.
    details: ["**Champagne:** Six bottles are left. One, poured into the bride, makes her giggle and lose a round in hiccups."]
  - at: [Laundry]
    glance: A stack of **towels** has stayed dry, on top of everything.
    details: ["**Towels:** Eight. Each occupies one drowned guest for an hour, or dries one pair of feet."]
signs:
  faint: [The wallpaper is coming away in long green tongues., <small-things> are beaded with cold water., There is a smell of orange blossom and pond.]
  plain: [A trickle crosses <ground> and sets off for <lair>., Frogspawn has been piped along <surface> like icing., A moorhen is standing here as though it had been invited.]
  strong: [The light wobbles as it does under a bridge., A wedding march is being gargled in <lair>., A shoal of roach goes by at head height.]
clues:
  - tells: truth
    at: [entrance]
    glance: The bride has nailed up a **parchment**, by way of banns.
    text: "**Parchment:** The contract. A fresh endorsement says that the ring is in <lair>."
    handout: I, Jasper Merrion, in return for dry ground, do promise the Lady of the Mere an heir of my house, when one can be spared; the match to stand until the ring be handed back, and the ground with it.
  - tells: weakness
    at: [Denis's bedroom, gallery]
    glance: A **shirt cuff** has been written on and thrown down.
    text: "**Shirt cuff:** Denis wrote it while she measured him for the tank."
    handout: Darling, frightful bore, it seems I am engaged already. She is mostly water but there is a fish in the middle that she is awfully careful of. Do not let anyone try on the ring. Love to your mother.
  - tells: deadline
    at: [presents]
    glance: An **order of service** has been pricked out on a lily pad.
    text: "**Order of service:** At dawn, in <vestry>. The groom will give up breathing after the second hymn."
  - tells: bargain
    at: [Cistern room, vestry]
    glance: A **locket** has been taken off for the wedding, and hung on a tap.
    text: "**Locket:** Hers, and worn with opening. The portrait is not of Denis, but of a stout man in a wig, who is now in <muniments>."
rumours:
  - {text: Denis has bolted to Le Touquet with a chorus girl., truth: false}
  - {text: Every tap in the house has run green since the announcement., truth: true}
  - {text: "No Merrion heir has ever been allowed to learn to swim, or to bathe alone.", truth: true}
  - {text: Wearing the old ring makes you master of the lake., truth: false}
  - {text: Something objected to the banns from inside the font., truth: true}
  - {text: "A big pike was hooked in the ditch in 1890, and every drain in the parish screamed.", truth: true}
countdown:
  - {when: After two hours, text: "Water is ankle deep in <entrance>, and punts are arriving."}
  - {when: After four hours, text: "The water climbs the deed boxes in <muniments>. The excuses are pulp, unless somebody has them."}
  - {when: After six hours, text: "The firebox goes under in <pump>. The engine cannot be started now."}
  - {when: After eight hours, text: "The aquarium is carried to <vestry>, and Denis is asked whether he will. He hates to disappoint people."}
endings:
  - "**Hand back the ring.** Denis is free, and she takes back her ground. There is an hour to empty the house, and then there is good fishing."
  - "**Find her another groom.** Jasper would do, but must be carried to the altar. For him she will settle in what is left of the mere. The house is saved, and the party must stand godparents to whatever comes of it."
  - "**Land the pike.** It weighs forty pounds, and weeps. Every well in the parish is dry by Saturday, and stays so."
