name: The lake bride
about: A drained lake was promised an heir in marriage, and has come up the drains to collect.
themes: [manor]
site: manor
tone: wry

creatures:
  - name: Bridesmaid
    plural: Bridesmaids
    at: [Wine cellar]
    number: 1d3+1
    level: 1
    moves: [swim]
    attack: bite
    look: Eels as long as a sofa, in wreaths of forget-me-not.
    wants: ["to catch the bouquet"]
    special: They bite callers who have no buttonhole, and go for waders first. All chase any thrown flowers.
    doing:
      - <count> **bridesmaids**, who are eels, are practising carrying a train, in their teeth.
      - <count> **bridesmaids**, who are eels, are knotted together, having a cry.
    wandering: 1d3+1 **bridesmaids**, who are eels, looking for something blue. Wet floors only.
  - name: Page
    plural: Pages
    at: [Kitchen]
    number: 2d3
    level: 0
    role: minion
    size: small
    moves: [swim]
    attack: tongue
    look: Toads the size of spaniels, in satin breeches.
    wants: ["cake"]
    special: They splash people's feet, and then ask for promises. They carry anything on a cushion straight to the bride.
    doing:
      - <count> **pages**, who are toads, are being sick from excitement.
      - <count> **pages**, who are toads, have been told not to touch.
    wandering: 2d3 **pages**, who are toads, taking Denis a wet sandwich. Wet floors only.
titles: [The Lady of the Lake House, Rising Damp, Something Borrowed]
tags: [wet, family]
was: In 1724 Jasper Merrion drained a mere, all but one pond, and built on its bed. He made peace with what lived there by promising her an heir in marriage, when one could be spared.
wrong: For two hundred years each heir wore her ring, and was too busy. Then young Denis Merrion announced in The Times that he would marry someone else. Evidently he can be spared.
now: Three days ago <villain> came up the drains, with her friends, and put up the banns. They run out at dawn, in eight hours. Meanwhile she keeps Denis in a tank.
hook: Miss Pamela Finch was to marry Denis Merrion on Saturday, and offers <worth 240> for his return. His telegram said that everything depends on <goal>. She went herself this afternoon, with a constable. They were asked if they would mind waiting outside, and find that they still are.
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
  special: Blades pass through her, but the pike can be struck with <hindrance>, and is all her life. She is a stickler for form, and must hear out any just impediment. She supposes that marriage is for ever.
  doing:
    - "**The Fiancée** is trying on a drowned woman's gloves."
    - "**The Fiancée** is writing letters of thanks, which run."
goal:
  name: The betrothal ring
  value: <worth 140>
  text: Bog oak and gold, in the aquarium's gravel, where Denis let it slip. Handing it back ends the engagement, and gives her back her ground. Any Merrion who puts it on, even an adopted one, takes his place.
without: [Ballroom, Chapel, Servants' passage, Boiler room, Family vault, Master bedroom, Box room, Study, Nursery, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Cold, and smelling of pond. The cellars are knee deep. The bride's friends water the ground floor from cans, and shoes are wet through there in a minute. Upstairs is dry.
way_in: The drive squelches, and there are ducks on the croquet lawn. Miss Finch and the constable are waiting among them.
bounds: The drain from the pond to <lair> is a hundred yards long, and full to the roof. The windows have swollen shut. Breaking one brings the Bride's Side, who ask the party to promise to go home.
zones:
  The state rooms: Got ready for one wedding, and taken over for another.
  Behind the scenes: The kitchen, and all that used to keep the family dry.
  The family's rooms: Dry land, held by the groom's family.
  The far end: {name: Below stairs, about: "The deepest part of the old mere, where the bride is dressing."}
routine:
  - <villain> keeps to <lair>, as a bride should. The Bride's Side, who all drowned in her pond, have done the flowers in <vestry>, and now list the gifts in <presents>. They fall to bits if they dry, so they cannot go upstairs. They have locked up everything waterproof, and get rid of trouble by asking it, nicely, to leave.
  - The Groom's Side are dead Merrions, flooded out of the churchyard. They crossed the wet on their coffin lids, and sit in <muniments>, looking for a loophole. They are loath to go down, for fear of what they might agree to.
  - Denis is the last living Merrion. His servants were asked to take a holiday.
rooms:
  - name: Wet hall
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {mark: table, count: 1, at: near-left}
      - {name: parchment, outline: panel, at: far-right}
    looks:
      - glance: The orange blossom on the hall table has been finished off with bulrushes. A drowned **usher** drips beside it.
        details: ["**Usher:** Asks “Bride or groom?” Friends of the bride are shown to <presents>. Others are asked if they would mind waiting outside. “How kind” commits nobody, and he is too polite to ask twice."]
        props: {surface: the hall table}
        marks: [table, plants]
  - id: presents
    name: Dining room
    size: [medium, large]
    zone: The state rooms
    adjoins: [Wet hall]
    door: {text: beribboned door}
    depth: near
    drawn:
      - {mark: long-table, name: presents, at: middle}
      - {mark: hearth, at: far}
    looks:
      - glance: Two lots of **wedding presents** are laid out on the long table. One lot is dry.
        details: ["**Wedding presents:** For Pamela, nine silver toast racks (<worth modest>). For the other lady, a Saxon sword (<blow serious>), a pram wheel and a toast rack."]
        props: {surface: the long table, small-things: the toast racks}
        marks: [long-table]
  - id: vestry
    name: Drawing room
    size: [medium, large]
    zone: The state rooms
    adjoins: [Wet hall]
    door: {text: door hung with weed}
    tags: [boarded]
    dead_end: true
    depth: near
    drawn:
      - {name: hip bath, mark: tub, at: far}
      - {mark: piano, at: far-left}
      - {mark: hearth, at: right}
      - {mark: chairs, count: 12, at: rows}
    looks:
      - glance: Rows of chairs have been set out for the service, with a piano. A hip **bath** has been done up as an altar.
        details: ["**Bath:** Full of pond. The lid goes on the groom's tank after the second hymn."]
        props: {water: the bath, perch: the piano}
        marks: [chairs, piano, tub]
  - id: tackle
    name: Tackle room
    aka: [Billiard room]
    zone: Behind the scenes
    adjoins: [Inner hall]
    door: {text: tarred door}
    dead_end: true
    size: [small]
    tags: [windowless]
    drawn:
      - {name: rods, mark: racks, at: far}
      - {name: waders, mark: heap, at: right}
    looks:
      - glance: Every galosh in the house has been flung in here, among the rod racks and **waders**.
        details: ["**Waders:** Three pairs, and sound. The gaff beside them deals <blow serious>, and strikes a pike as if it were on land."]
        props: {shelving: the rod racks}
        marks: [shelves]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Wet hall]
    door: {kind: arch, text: plaster arch}
    size: [medium]
    stairs: false
    drawn:
      - {name: coffin lids, mark: tomb, count: 2, at: middle}
    looks:
      - glance: Coffin **lids** have been left here, like stepping stones. A drowned **hand** lies on the stairs, quite dry.
        details:
          - "**Lids:** Two, moved in turn, keep one person off a wet floor."
          - "**Hand:** Its owner tried to take an invitation up. Soaked and returned, it earns a buttonhole."
        props: {post: the banisters}
        marks: [rug]
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium]
    ways:
      - {to: presents, text: baize door}
    drawn:
      - {mark: stove, at: far}
      - {name: cake, mark: table, at: middle}
      - {mark: sink, at: far-right}
      - {name: larder, outline: booth, at: far-left}
    looks:
      - glance: The stove is cold. Pamela's **cake** stands on the table, like a lighthouse.
        details:
          - "**Cake:** The sugar bride has been replaced by a newt. The pages have promised not to help themselves. For a slice, they tell where the ring is."
        props: {hearth: the stove, surface: the table}
        marks: [stove, table, sink]
  - id: pump
    name: Pump room
    size: [medium]
    zone: Behind the scenes
    adjoins: [Kitchen]
    door: {text: iron door}
    tags: [paved]
    ways:
      - {to: Cold bath, kind: ladder, text: sump ladder, note: "The bride attacks whoever comes this way unannounced."}
      - {to: outside, text: coal door}
    drawn:
      - {name: engine, mark: machinery, at: far}
      - {mark: heap, name: coal, at: far-right}
    looks:
      - glance: The **engine** that kept the cellars dry has stopped, and smells of lilies. The coal has been thoroughly watered.
        details: ["**Engine:** A bouquet has been rammed into its valve, and comes out with <check tinker>. The engineman nearly had it, and was asked to take the week off. The firebox needs dry fuel."]
        props: {cover: the engine, perch: the beam}
        marks: [machinery, stove]
  - id: gallery
    name: Gallery of heirs
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    drawn:
      - {name: portraits, outline: panel, at: left, size: 3}
      - {mark: rug, at: along, size: [5, 1]}
      - {mark: sofa, at: far}
    looks:
      - glance: Six **heirs** have been painted in galoshes. The line begins with a stout man with a wart, and his wife.
        details: ["**Heirs:** Each died wearing the same ring, and was followed by a nephew. The stout man is Jasper, whose wife died first."]
        props: {post: the picture rail}
        marks: [rug]
  - id: muniments
    name: Muniment room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of heirs]
    door: {text: sandbagged door}
    dead_end: true
    depth: middle
    size: [medium]
    drawn:
      - {name: excuses, mark: table, at: middle}
      - {mark: chest, at: far}
      - {mark: sacks, count: 2, toward: gallery}
      - {mark: shelves, count: 4, at: sides}
    looks:
      - glance: The shelves have been emptied on to a table. Two centuries of **excuses** are tied up in pink tape.
        details: ["**Excuses:** From mumps to Napoleon, and enough to fire the engine in <pump>. Two are unused, being feeble: the banns were not dry, and the bride has no surname. Each holds her for a round."]
        props: {cover: the deed boxes, surface: the table}
        marks: [shelves, table, chest]
  - id: bedroom
    name: Denis's bedroom
    aka: [Guest bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Gallery of heirs]
    dead_end: true
    size: [medium]
    drawn:
      - {mark: bed, at: left}
      - {mark: hearth, at: far}
      - {mark: sink, at: right}
      - {name: stilts, beside: sink}
      - {mark: wardrobe, at: far-left}
    looks:
      - glance: The bed stands on bricks, as an heir's always has. **Stilts** lean by the washstand.
        details:
          - "**Stilts:** He was safe up here, until he went down to send a telegram, and forgot them. There are also dry socks, and a shaving mirror."
        props: {surface: the bed}
        marks: [bed, wardrobe, sink]
  - id: cellar
    name: Wine cellar
    zone: The far end
    floor: [cellar, ground]
    adjoins: [Inner hall]
    door: {text: slatted door}
    dead_end: false
    size: [medium]
    depth: deep
    drawn:
      - {mark: water}
      - {name: trousseau, mark: shelves, count: 2, at: right}
      - {mark: barrels, at: near-left}
    looks:
      - glance: The cellar is knee deep in water. The bride's **trousseau** has been hung over the wine shelves.
        details: ["**Trousseau:** Two hundred years of lace, worth <worth rich>. The oldest pieces are worked with a J, which has never been unpicked."]
        props: {shelving: the wine shelves}
        marks: [shelves, barrels, water]
lair:
  name: Cold bath
  floor: [cellar, ground]
  adjoins: [Wine cellar]
  door: {kind: curtain, text: curtain of weed}
  size: [large]
  drawn:
    - {mark: water}
    - {name: plunge bath, mark: pool, at: left, size: [3.6, 2.6]}
    - {name: aquarium, outline: block, at: far, size: [1.2, 0.7]}
    - {name: screen, outline: barrier, beside: aquarium, at: near, size: 1.8}
  looks:
    - glance: The pond wells up through the drain of an old plunge **bath**. The family's **aquarium** stands behind a screen, so that the groom shall not see the dress.
      details:
        - "**Bath:** Long used as the pump's sump. It is over one's head, and hidden by the flood."
        - "**Aquarium:** He sits in it. It is topped up daily, to get him used to it, and has reached his chin."
      props: {water: the flood, cover: the screen}
      marks: [water]
      hiding: [in the aquarium's gravel]
layout:
  rooms:
    Wet hall: [17, 17, 4, 4]
    Drawing room: [11, 16, 6, 5]
    Dining room: [21, 16, 6, 5]
    Tackle room: [13, 12, 4, 4]
    Inner hall: [17, 12, 4, 5]
    Kitchen: [21, 12, 6, 4]
    Pump room: [21, 8, 6, 4]
    Gallery of heirs: [17, 12, 4, 9]
    Muniment room: [11, 16, 6, 5]
    Denis's bedroom: [21, 16, 6, 5]
    Wine cellar: [17, 12, 4, 5]
    Cold bath: [21, 8, 6, 7]
  doors: {Gallery of heirs: [19, 12], Wine cellar: [17, 15], Cold bath: [21, 13], Muniment room: [16, 18], Denis's bedroom: [21, 18], Tackle room: [16, 13], Kitchen: [21, 14], Pump room: [22, 11], Inner hall: [19, 16]}
works:
  - {from: Pump room, to: Cold bath, by: suction pipe, joins: [engine, plunge bath], cause: "**Suction pipe:** After ten minutes' stoking, it begins to suck at the bride in <there>. The Bride's Side hear it start, and come to ask if the party would stop.", effect: "**Suction pipe:** While the engine runs in <there>, she is four feet tall. The pike sticks out at both ends, and is struck with <edge>."}
  - {from: Drawing room, to: Dining room, by: "", cause: "**Piano:** The wedding march brings everybody from <there>, to sit for ten minutes.", effect: "**Music:** At the wedding march from <there>, all go, leaving the key on the table."}
lock:
  door: tarred door
  key: Tackle room key
  text: It has a cork float.
  force: The door has swollen, and needs <check force hard>.
  to: [Tackle room]
  at: [matron]
  found: beside Mrs Weir's list
traps:
  - name: Deep carpet
    at: [Library, Conservatory]
    tell: A **rug** is rippling, and has a water lily on it.
    trigger: Walking on it.
    effect: The boards have gone. Failing <save dodge>, one goes under for <harm slight>.
    bypass: Go round by the skirting.
people:
  - {id: pamela, name: Miss Pamela Finch, role: "the other fiancée, on the lawn", where: elsewhere}
  - {id: denis, name: Denis Merrion, role: the groom, where: lair, seen: "**Denis Merrion** calls hullo from among the newts.", text: "Said “Oh, rather” with wet feet, and so can neither leave nor hand back the ring himself. Is learning to breathe through macaroni, and has begun to think her a good sort."}
  - {id: curate, role: the parson who is to marry them, name: Mr Lamb, where: vestry, seen: "**Mr Lamb**, the curate, sits with his feet drawn up, too late.", text: "Has agreed to marry the lady at dawn, but not to whom. Can spin it out for an hour. If asked, holds that a marriage ends at death, and that nothing in the rubric forbids a dead bridegroom."}
  - {id: jasper, name: Jasper Merrion, role: "head of the Groom's Side, who signed the contract", where: muniments, seen: "**Jasper Merrion**, dead since 1740, is keeping his wig pulled down.", text: "It was he whom she wanted, but he was married. Has never told his nephews, and dreads her learning that he is free. Shown the locket, they would brave the wet and carry him down."}
  - {id: matron, name: Mrs Weir, role: "matron of honour, for the Bride's Side", where: presents, seen: "**Mrs Weir**, who went through the ice in 1814, is listing who gave what.", text: "Gives a reed buttonhole for any present, with which one may call on the bride. Knows who is in the locket, and thinks that the girl can do better."}
factions:
  - name: The Bride's Side
    creature:
      name: Drowned guest
      plural: Drowned guests
      number: 1d3+1
      level: 2
      being: undead
      moves: [slow]
      attack: wet embrace
      look: Two centuries of skaters and boating parties, swollen and in high spirits.
      special: They ask small favours, and look at people's feet. A dry towel puts one to flight.
      doing:
        - <count> **drowned guests** are watering each other from a vase.
        - <count> **drowned guests** are practising a hymn, mostly in bubbles.
      wandering: 1d3+1 **drowned guests**, watering the carpets. Wet floors only.
    leader: matron
    wants: a lovely wedding
    offers: a word with the bride
    next_move: They are short of a witness, and ask one of the party to oblige.
    views: {The Groom's Side: "Dry old sticks, and they have not sent a present."}
    signs:
      - Bulrushes have been tied up with white ribbon.
      - Wet rice is stuck to everything.
      - A watering can has been left here, full.
  - name: The Groom's Side
    creature:
      name: Dead heir
      plural: Dead heirs
      number: 1d3+1
      level: 2
      being: undead
      moves: [slow]
      attack: dress sword
      look: Bachelors' bones, in galoshes that have perished.
      special: They answer everything with “We shall see”.
      doing:
        - <count> **dead heirs** are going through the small print.
        - <count> **dead heirs** are drying each other's toes, one bone at a time.
      wandering: 1d3+1 **dead heirs**, calling over the banisters for news.
    leader: jasper
    wants: "another postponement, at any price"
    offers: "the family's last excuses"
    next_move: They offer to adopt one of the party, and do not say why.
    views: {The Bride's Side: Nobody knows who their people are.}
    signs:
      - Sandbags have been made from shrouds.
      - A coffin lid has been used as a gangplank.
      - A calendar hangs here with every date marked Not convenient.
rule:
  text: The mere's water holds people to their word. Whoever agrees to anything with wet feet must do it, alive or dead, until the wedding is held or called off. To go back on it is to choke, for <harm slight> a round.
  taught:
    at: [entrance]
    glance: A **boot boy** is polishing a shoe, and hiccuping.
    details: ["**Boot boy:** He came back for his things, and promised the usher to rub until he could see his face. The shoe is suede. He brings up a minnow whenever he stops. Any mirror frees him."]
  tested:
    at: [cellar]
    glance: A drowned **aunt** floats here, with her mouth full of pins.
    details: ["**Aunt:** Asks the party to hold a hem until she gets back. She means to be back in time for the service."]
  usable: "**Her word:** Her own feet are always wet, and she agrees to nothing that touches the match. But she is practising “I will”, and says it to any small request, such as to shut her eyes for a moment."
scenes:
  - at: [Library]
    glance: A **prayer book** has been left open to dry.
    details: ["**Prayer book:** Denis has underlined the Table of Kindred. She has been engaged to his uncle, which is an impediment, and good for three rounds."]
  - at: [Conservatory]
    glance: A **punt** has been dragged in here, with JUST MARRIED on it.
    details: ["**Punt:** For going away in. It holds six, and would save them if the mere came back."]
  - at: [Servants' hall]
    glance: The butler has left **instructions**, pinned above the wet.
    details: ["**Instructions:** “Staff will not say I will, nor Very good, nor Directly. Staff will say, I shall enquire.”"]
  - at: [Butler's pantry]
    glance: Something has been at the **champagne**, from underneath.
    details: ["**Champagne:** Six bottles are left. One, poured into the bride, makes her giggle and lose a round in hiccups."]
  - at: [Laundry]
    glance: A stack of **towels** has stayed dry, on top of everything.
    details: ["**Towels:** The drowned dare not touch them. There are eight, and each dries one pair of feet."]
signs:
  faint: [The wallpaper is coming away in long green tongues., <small-things> are beaded with cold water., There is a smell of orange blossom and pond.]
  plain: [A drain gurgles the first notes of a hymn., Frogspawn has been piped along <surface> like icing., A moorhen is standing here as though it had been invited.]
  strong: [The light wobbles as it does under a bridge., A wedding march is being gargled in <lair>., Somebody is saying “I will” in several tones of voice.]
clues:
  - tells: truth
    at: [entrance]
    glance: A **parchment** has been nailed up, by way of banns.
    text: "**Parchment:** The contract. Presents may be sent to <lair>."
    handout: I, Jasper Merrion, being myself already married, do in return for dry ground promise the Lady of the Mere a man of my house, when one can be spared; the match to stand until the ring be handed back, and the ground with it.
  - tells: weakness
    at: [kitchen]
    glance: A shirt **cuff** has come back on a plate.
    text: "**Cuff:** Denis sent it up from <lair>, with his crusts."
    handout: Darling, frightful bore, it seems I am engaged already. She is mostly water but there is a fish in the middle that she is awfully careful of. I gather any Merrion would do, if he wore the ring. Love to your mother.
  - tells: deadline
    at: [vestry]
    glance: The ushers have laid out **hassocks**, and tied them down.
    text: "**Hassocks:** Everything that could float is moored, on thirty feet of line. The bride is moving in."
  - tells: bargain
    at: [presents]
    glance: A **locket** has been put out, as something old.
    text: "**Locket:** The bride's, and worn with opening. It shows a stout man with a wart."
rumours:
  - {text: Denis has bolted to Le Touquet with a chorus girl., truth: false}
  - {text: The Merrion vault is full of water and empty of Merrions., truth: true}
  - {text: "No Merrion heir has ever been allowed to paddle.", truth: true}
  - {text: Wearing the old ring makes you master of the lake., truth: false}
  - {text: Something objected to Miss Finch's banns from inside the font., truth: true}
  - {text: "A big pike was hooked in the pond in 1890, and every drain in the parish screamed.", truth: true}
countdown:
  - {when: After two hours, text: "More guests arrive in <entrance>, and begin passing buckets."}
  - {when: After four hours, text: "They have soaked the stairs, and can reach <gallery>. The Groom's Side climb on to the furniture."}
  - {when: After six hours, text: "The buckets reach <muniments>, and the excuses are pulp. Jasper hides in a chest."}
  - {when: After eight hours, text: "The aquarium is carried to <vestry>, and Denis is asked whether he will. He hates to disappoint people."}
endings:
  - "**Hand back the ring.** Denis is free, and she takes back her ground. There is an hour to empty the house, and then there is good fishing."
  - "**Find her another groom.** Jasper must be carried to the altar. His address is a coffin, which can be moved to the pond. The house is saved, and the party must stand godparents to whatever comes of it."
  - "**Land the pike.** It weighs forty pounds, and weeps. Every well in the parish is dry by Saturday, and stays so."
