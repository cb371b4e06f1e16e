occupants: [ghosts]
brings_band: true
was: <site-name> kept a refuge on the pass above <town>, under a vow to answer every knock. Thirty years ago, in a killing winter, the brethren burnt their doors and furniture to warm their guests, and then froze. They still keep the vow, helped by the pass's older dead.
wrong: A week after they died, six travellers were stranded here, with a sledge to burn and food for five. They huddled in the cellar, sent one up for more fuel, voted in a hat, and barred the hatch. The bar was iron, which no ghost can shift. The brethren stood by it all night, and heard every knock.
now: Tonight the one who was shut out, <villain>, is setting the scene again, chalking a place for each thing. It wants the night run once more with the party in it, to learn whether anybody would have done otherwise. The brethren want somebody with hands.
hook: <witness>, the last of five people who were once rescued from <place>, has written to offer <worth rich> for a certain hat. It must be brought out by four tomorrow morning, and the letter does not say why. The party arrive at ten at night.
way_in: Marker poles lead up through the snow, to a gateway with no gate. Two hired sledges have arrived already.
throughout: Bare stone, with snow blown in, and hinges where the doors were. A knock on anything brings a dead brother in a minute, running.
bounds: The windows are slits. The trees have all grown since that winter. Beyond the walls and the marker poles is deep snow, which deals <harm slight> every ten minutes, until a dead brother comes to lead the way back.
zones:
  The outer court: Where travellers were received, and the living have camped tonight.
  The enclosure: Where the dead keep their hours, and dread this one night.
  The undercroft: The one room that could be kept warm.
routine:
  - All year <band> guide travellers over the pass. Each year on this night the Sixth has come from <errand> to <lair>, and knocked until four, and they have tried the bar, and failed. They tell it that one ballot said In. It thinks that they are being kind, and lets no ghost near the hat.
  - This year it wants an answer, since the last of the five is dying. <witness> has been carried up after all, and waits in <sick>.
  - The Understudies came today, with their own food and charcoal, and are rehearsing in <wings>. Their leader has not yet dared to face the Sixth.
without: [Bell tower, Pilgrims' aisle, Ossuary, Penitent's cell, Anchorhold, Holy well, Reliquary, Founder's tomb, Night bell, Humility beam, Hollow grave, Poor box, Church mouse, Gargoyle, Abbey bee, Late brother, Book of hours, Silver chalice, Blank indulgences, Amber beads, Deed to a vineyard, Night slippers, Hand bell, Vow ring]
rooms:
  - id: lodge
    name: Porter's lodge
    door: {kind: arch, text: doorless arch}
    suits: [watch]
    drawn:
      - {mark: benches, count: 1, at: left}
      - {name: candle, outline: ring, at: right, size: 0.7}
    looks:
      - glance: "A stone bench stands under the words KNOCK AND IT SHALL BE **OPENED**."
        details:
          - "**Opened:** Somebody has added, in frost, Once It Was Not."
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    suits: []
    drawn:
      - {name: snow, outline: dotted}
      - {mark: well, at: far}
      - {name: footprints, outline: trail, at: across}
    looks:
      - glance: "Frosty **footprints** go past a frozen well at a walk, and come back at a run."
        details:
          - "**Footprints:** The walking ones lead to <errand>, and the running ones towards <lair>."
        marks: [well]
  - id: wings
    name: Guest hall
    tags: [earth]
    adjoins: [Almonry court]
    zone: The outer court
    door: {kind: arch, text: doorless arch}
    suits: []
    drawn:
      - {mark: braziers, count: 1, at: middle}
      - {name: bedrolls, mark: cots, count: 5, at: walls}
      - {name: trunk, mark: chest, beside: braziers}
    looks:
      - glance: "Bedrolls lie round a brazier, and a trunk of **clothes** thirty years out of date."
        details:
          - "**Clothes:** The five's, bought up by the twin. The Sixth takes whoever wears a set for its owner, and asks them a question before it strikes."
        marks: [chest, braziers]
  - id: sick
    name: Infirmary
    tags: [earth]
    adjoins: [Almonry court]
    door: {kind: arch, text: doorless arch}
    suits: []
    drawn:
      - {mark: braziers, count: 1, at: middle}
      - {name: carrying chair, mark: armchairs, count: 1, beside: braziers}
      - {mark: hearth, at: far}
    looks:
      - glance: "A carrying chair stands by a brazier, heaped with **furs**."
        details:
          - "**Furs:** The witness's (<worth modest>). The dead keep tucking them in. They know who this is, and a guest is a guest."
        marks: [braziers, chairs]
  - id: errand
    name: Fuel store
    tags: [earth]
    adjoins: [Almonry court]
    zone: The outer court
    door: {kind: arch, text: doorless arch}
    suits: []
    drawn:
      - {name: bin, mark: trough, at: middle}
      - {name: frost, outline: ring, upon: bin, size: 3, trap: true}
    looks:
      - glance: "There is an empty stone **bin**. A thin **scarf** has frozen to it."
        details:
          - "**Bin:** The dead saw <witness> look in it, the day before the errand."
          - "**Scarf:** The twin knitted it, and would know it. The Sixth will not harm whoever offers it back."
        marks: [trough]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    door: {kind: arch, text: doorless arch}
    suits: []
    tags: [outdoor, earth]
    drawn:
      - {outline: dotted, at: middle, size: [4.6, 4.6]}
      - {mark: pillars, count: 4, upon: dotted, at: corners}
      - {mark: pillars, count: 2, upon: dotted, at: near}
      - {mark: pillars, count: 2, upon: dotted, at: far}
      - {mark: pillars, count: 2, upon: dotted, at: left}
      - {mark: pillars, count: 2, upon: dotted, at: right}
      - {name: lantern, mark: fire, toward: lair, trap: true}
      - {name: hollow, outline: ring, at: middle, size: 1}
    looks:
      - glance: "Snow has drifted among the pillars. A little **hollow** in it is ringed with chalk."
        details:
          - "**Hollow:** The Sixth lay here between knockings, with the dead all round, unable to give any warmth. It will not look here, so one person can hide."
        marks: [pillars]
  - id: church
    name: Church
    adjoins: [Cloister]
    door: {kind: arch, text: doorless arch}
    suits: []
    drawn:
      - {mark: altar, at: right}
      - {mark: bones, beside: altar}
      - {name: night bell, mark: bell, at: left, size: 0.8}
    looks:
      - glance: "The stalls are gone. There is a stone altar, and a neat pile of **bones**."
        details:
          - "**Bones:** The Sixth's. The five hid them in a drain, and the dead carried them here, one at a time. Seated in <lair>, they count as being let in."
        marks: [altar]
  - id: refectory
    name: Refectory
    adjoins: [Cloister]
    door: {kind: arch, text: doorless arch}
    suits: []
    dead_end: false
    drawn:
      - {mark: table, count: 1, at: middle, size: 2.6}
      - {name: cups, upon: table}
    looks:
      - glance: "Six **cups** stand on a stone table, each on its chalk mark."
        details:
          - "**Cups:** Whoever drinks hears the six swear to share alike. Reminded of the words, <witness> cannot tell a lie."
        marks: [long-table]
  - id: kitchen
    name: Kitchen
    adjoins: [Refectory]
    zone: The enclosure
    door: {kind: arch, text: doorless arch}
    suits: []
    ways:
      - {to: Almonry court, kind: arch, text: doorless arch}
    drawn:
      - {mark: hearth, at: far}
      - {name: tins, outline: small, count: 5, at: middle, size: 0.3}
      - {mark: sink, at: left}
    looks:
      - glance: "Five stacks of **tins** stand on chalk marks before the hearth. A sixth is up the chimney."
        details:
          - "**Tins:** <witness> hid the odd stack before the count. Told so, the Sixth goes for the witness first."
        marks: [hearth]
  - id: dorm
    name: Dormitory
    tags: [earth]
    adjoins: [Cloister]
    door: {kind: arch, text: doorless arch}
    suits: [sleep]
    drawn:
      - {name: ledges, mark: slab, count: 10, at: walls}
    looks:
      - glance: "Stone **ledges** serve for beds. The straw was burnt."
        details:
          - "**Ledges:** The brethren died on them, in order of seniority."
        marks: [slab]
  - id: abbot
    name: Abbot's lodging
    tags: [earth]
    adjoins: [Cloister]
    suits: []
    drawn:
      - {mark: hearth, at: left}
      - {name: diary, at: far}
    looks:
      - glance: "A silver **crozier** head lies on the cold hearth. Its staff was the last thing burnt."
        details:
          - "**Crozier:** The abbot gives it (<worth rich>) to whoever lifts the bar."
        marks: [hearth]
lair:
  name: Warming room
  adjoins: [Cloister]
  size: [medium]
  dead_end: true
  door: {kind: arch, text: doorless arch}
  drawn:
    - {name: hatch, outline: breach, toward: cloister}
    - {mark: hearth, at: left}
    - {name: hat, outline: round, at: middle, size: 0.35}
    - {name: seats, outline: small, count: 5, at: ring, beside: hat, size: 0.5}
  looks:
    - glance: "Five loose stones make **seats** round a hat, near a hearth. A wall shuts off the stairs, and its iron **hatch** stands open."
      details:
        - "**Seats:** Those who sit must vote, In or Out, on whoever entered last. Out puts that one behind the hatch, in that night's cold."
        - "**Hatch:** Once anyone sits, the Sixth goes out, it slams, and the bar drops. The Sixth knocks. Lifting the bar lets it in, and ends the night. It takes a year of life from each living person present, as its share."
      marks: [hearth, benches]
layout:
  rooms:
    Porter's lodge: [24, 22, 4, 5]
    Almonry court: [21, 15, 7, 7]
    Infirmary: [21, 10, 7, 5]
    Fuel store: [28, 15, 5, 4]
    Guest hall: [28, 19, 5, 8]
    Cloister: [14, 15, 7, 7]
    Church: [12, 10, 9, 5]
    Dormitory: [9, 15, 5, 6]
    Abbot's lodging: [9, 21, 5, 6]
    Refectory: [14, 22, 5, 5]
    Kitchen: [19, 22, 5, 5]
    Warming room: [18, 21, 6, 7]
  doors: {Warming room: [20, 21], Cloister: [20, 18], Fuel store: [28, 18]}
  captions:
    - {text: deep snow, at: [15, 29]}
    - {text: deep snow, at: [32, 12]}
    - {text: marker poles, at: [29, 29]}
works:
  - from: Church
    to: Dormitory
    by: ""
    cause: "**Night bell:** It calls the dead from <there> to sing for ten minutes. The Sixth stops whatever it is doing, for a round, to listen."
    effect: "**Small bell:** It is rung from <there>, and everyone here must go."
  - from: Kitchen
    to: Warming room
    by: flue
    joins: [hearth, hearth]
    cause: "**Flue:** It carries talk to <there>, where the Sixth will stop to listen."
    effect: "**Flue:** It whispers with whatever is said in <there>."
lock:
  door: iron grille
  key: Abbot's key
  text: Iron, so it has lain where it fell. Any of the dead will point to it.
  force: Two bars spread with <check force hard>.
  to: [abbot]
  at: [dorm]
  found: on the first ledge
traps:
  - name: That night's cold
    at: [errand]
    tell: A chalk line rings the bin and its **frost**, with a dropped mitten outlined inside.
    trigger: Stepping over the line.
    effect: It is as cold as it was that night, for <harm slight> a round.
    bypass: Knock the mitten off its mark, with a pole or a throw.
people:
  - id: witness
    where: sick
    at: [sick]
    seen: "**<witness>**, old and well dressed, could not wait at home, and is trying not to look at the dead."
    text: Remembers voting to let the Sixth in, and calls the dead liars. Wants the hat as proof, to show a grandchild. Shown the diary, remembers the truth, and will go and lift the bar.
  - id: sibling
    text: Learnt of the barred hatch only this year, at a deathbed. Has tricked some children of the five into coming, and means one of them to be shut out. Will not speak to the brethren, who stood by. Would relent on seeing the ballot that says In.
factions:
  - name: The Understudies
    view: They keep offering us soup that is not there.
rule:
  tested:
    at: [cloister]
    glance: A dropped **lantern** lies in a sheet of motionless flame. It has a chalk outline, and so has a boot.
    details: ["**Lantern:** The Sixth's, let fall at a run. Nothing quenches it, and passing close deals <harm serious>. Kick the boot away, and it is thirty years cold."]
clues:
  - tells: truth
    at: [abbot]
    glance: A **diary** lies at the back of the room, where it was flung through the bars.
    text: "**Diary:** <witness> got rid of it as the rescuers came. The dead take it for a confession, and will only say where it is."
  - tells: weakness
    at: [dorm]
    glance: A stub of **chalk** has been hidden here.
    text: "**Chalk:** The dead took it in hope of stopping the Sixth, who had more. The Sixth believes any mark made with this. Draw a new outline in <lair>, and it will move a seat there itself, and be open to harm."
  - tells: bargain
    at: [cloister]
    text: "**Question:** WAS IT ALL OF YOU. The hat in <lair> holds the answer. Shown the ballot that says In, the Sixth stops for a minute, and can be talked to."
band:
  at: [church]
  wants: the bar lifted, and their one unanswered knock answered
  offers: the whole story, and a guide
  next_move: They gather in <lair>, and take turns at failing to lift the bar.
  view: They are guests. We have asked them not to do it.
  seen: "**<leader>**, the abbot, is praying, with both hands worn through from trying the bar."
  talk: Tells what happened, and what lifting the bar costs. Has asked whoever was here on this night, and each wished to think it over.
  fights: Never strikes a guest, or the Sixth, but steps between them.
  alarm: Those in <dorm> come in a minute, to ask if anybody is hurt.
  posts:
    watch: {doing: hurrying to open a gate that is not there, text: "They look at the party's hands with great hope, and ask them to see the abbot, in <church>."}
    sleep: {doing: lying awake with covered ears, text: "They can lead the way to anyone whom the Sixth has made unseen, since they hear every knock."}
  wandering: [running to answer a knock, carrying an empty bowl to a guest, practising at lifting]
signs:
  faint:
    - An empty ration tin, thirty years old, stands in a chalk outline.
    - Axe marks show where a shelf was taken down for burning.
    - Six sets of wet footprints go in, and five come out. They do not dry.
rumours:
  - {text: "Five were rescued from the pass thirty years ago, with food to spare.", truth: true}
  - {text: "None of them would ever have a knocker on the house.", truth: true}
  - {text: "Several of their children have been called away this week.", truth: true}
  - {text: "Nobody has been lost up there since. Knock on a rock, and a monk comes.", truth: true}
  - {text: "<witness> behaved the best of them all.", truth: false}
  - {text: "It was the monks who barred the hatch.", truth: false}
endings:
  - "**Let it in.** The brethren wash its feet, and they all go together. Everyone present is a year older, and <witness> did not have a year. The pass has no guides now."
  - "**Show it the ballots.** The Sixth is content with one friend, and takes only <witness>. The brethren stay on, with one knock owing."
  - "**Scatter the scene, and destroy it.** The heirs go home. The brethren still answer the party's knock, and say nothing."
scenes:
  - at: [Herb garden]
    glance: "The bean **poles** have been sawn off at the snow."
    details: ["**Poles:** One stump hides the cook's boy's gloves, thrown out for the Sixth. Shown them, it loses a round."]
  - at: [Brewhouse]
    glance: "Iron **hoops** lie where the casks were burnt."
    details: ["**Hoops:** Dropped over any ghost, one holds it for a round."]
  - at: [Scriptorium]
    glance: "Only the **clasps** of the books are left."
    details: ["**Clasps:** The library kept nine guests alive for two nights. The dead do not regret it, much."]
  - at: [Chapter house]
    glance: "A **tally** is scratched over the stone bench."
    details: ["**Tally:** Knocks answered, eleven thousand and six. Not answered, one."]
  - at: [Cell]
    glance: "A **bag** stands in a chalk outline."
    details: ["**Bag:** It holds a letter with the Sixth's name. Called by that, it cannot name anyone."]
