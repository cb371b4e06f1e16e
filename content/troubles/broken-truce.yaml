name: The broken truce
about: The occupants and the town each think that the other cheated, and something that lives on battlefields arranged it.
aka: [truce, treaty, broken treaty, peace talk, ceasefire, brink of war, war, warmonger, border dispute, trade dispute, wrongly blamed, wrongly accused, poisoned, shapeshifter, doppelganger, changeling, diplomacy, negotiate]
open: true
needs: [band, living, speaking]
likes: [hands]
avoids: [space, tiny]
shuns: [afloat, huge]
themes: [dungeon, caverns, city, manor, frontier]

titles: [Salt and Glass, The Third Party, Bad Faith at <site-name>]
brings_band: true
wrong: Since a war forty years ago, <band> and the people of <town> have not met face to face. They trade garnets, dug hereabouts, for salt, by leaving the loads overnight on a stone in <place>. This year the salt was poisoned and the garnets were glass. Each side blames the other.
now: <villain> changed both loads. It can look like anyone's trusted adviser, it is advising both sides, and it feeds on the dead of battles.
hook: The militia marches on <place> tomorrow. <priest>, who doubts that either side cheated, offers <worth rich> to those who can first find the true loads, the real garnets and the clean salt.
failure: Both sides fight bravely. Afterwards something walks among them, growing fat, and feeds its nine chicks.
routine:
  - The Gleaner lodges in <lair>, which everyone has been advised to avoid, and slips out to give advice. To <leader> it is a lame old nurse. It begs each person to keep its visits secret, so nobody who matters has compared notes. It holds both sides back until there are enough to be worth eating.
  - The Militia's scouts sit at <stone>, where no blood has been shed in forty years. By custom, <band> must let them come and go there, and do so while sharpening things.
villain:
  name: The Gleaner
  unique: true
  level: 6
  role: skirmisher
  attack: hooked fingers
  look: A shape-changer that feeds on battles. It looks like whoever you would go to for advice, but lame. Under that it is bald and stooping, like a plucked crow.
  wants: [two hundred dead in one place]
  special: Each onlooker sees a different trusted face, and must make <save resist> to strike it first. It never fights while it can get someone else to.
  doing:
    - "**The Gleaner**, looking like an old friend, is pacing out rows on <ground>."
    - "**The Gleaner**, looking like an old friend, is writing two ultimatums."
goal:
  name: The true loads
  value: rich
  bulky: true
  text: A sack of clean salt and a bag of real garnets, each under its sender's unbroken seal. Side by side, they prove that both kept faith.
rooms:
  - id: stone
    name: Trading stone
    depth: near
    size: [medium, large]
    dead_end: true
    looks:
      - glance: A flat **stone** has two hollows in it, one white with salt. In the other lies a split **bag** of red glass.
        details:
          - "**Stone:** Whoever sits on it and calls for <leader> must be heard, once. The scouts have been advised not to."
          - "**Bag:** The scouts brought it back, as evidence. It is sewn with black sinew, and <band> have always used thread."
        props: {surface: the stone}
        marks: [altar]
lock:
  door: new timber gate
  key: Hostage's key
  text: <leader> had the trader locked up, to keep off those who mourn the poisoned.
  force: Breaking the gate needs <check force>, and will be taken for the militia's doing.
  to: [captives]
  at: [watch]
  found: with the sentries, who have lost no kin
lair:
  looks:
    - glance: A **nest** is tucked out of sight here, woven from old battle flags.
      details: ["**Nest:** The true loads are under it, for a crow throws nothing away, and nine eggs are in it. The Gleaner drops every disguise to protect them. Clean salt, thrown in its face, unmasks it for a round."]
people:
  - {id: priest, role: who has doubts, where: elsewhere}
  - id: trader
    role: who took the salt to the stone
    where: captives
    seen: "**<trader>** is held here, beside a bowl of the poisoned salt."
    text: Should have sat up to guard the salt, but a dead grandmother, who limped, said to go home. Has not dared to tell anyone that.
  - id: captain
    role: who leads the Militia's scouts
    where: stone
    seen: "**<captain>** is rolling a glass garnet between finger and thumb."
    text: Is advised each evening by a lame old drill sergeant. Would come to <lair> under truce, if shown that the poisoned sack is sewn like the bag.
band:
  wants: justice for five who were poisoned
  offers: a hearing, to those who bring clean salt and taste it first
  next_move: They arm everyone who can stand.
  view: Forty years, and they were only waiting.
  orders:
    watch: to know which side the party are on
    eat: somebody else to taste everything first
    sleep: a last rest before the battle
factions:
  - name: The Militia
    leader: captain
    creature:
      name: Militia scout
      plural: Militia scouts
      number: 1d4+1
      level: 1
      role: soldier
      armour: light
      attack: <shooter>
      look: Neighbours in armbands, none of whom has seen a fight.
      special: The first death on either side forces <morale>. If they stand, they never parley again.
      doing:
        - <count> **militia scouts** are telling each other what <band> do to prisoners.
        - <count> **militia scouts** are marking a route for the main body.
      wandering: 1d4+1 **militia scouts**, jumping at everything.
    wants: the trader back, and the town's garnets
    offers: a day's delay, for a good reason
    next_move: They try to free the trader by force.
    view: They took our salt and our trader, and paid in glass.
    signs:
      - A glass garnet has been ground into <surface>.
      - An armband is tied to <post>, as a waymark.
rule:
  text: The Gleaner's false shapes, of people or of things, look different to each onlooker. When two people describe one aloud, and disagree, both see it as it is.
  taught:
    at: [entrance]
    glance: A **flower** has just been laid here for the poisoned. It is your favourite colour.
    details: ["**Flower:** The Gleaner's. Tell each player a different colour, privately. As soon as two compare, it is a long black feather."]
  tested:
    at: [threshold, way, travel]
    glance: A **friend** of the party's seems to be lying hurt, just off the way.
    details: ["**Friend:** Each sees a different one. The Gleaner has just set it out for them: rags over steel spikes (<harm serious> to whoever lifts it). If two call out different names, they see it as it is."]
  usable: "**Comparing:** If <leader> and <captain> each say whom they see (an old nurse, a drill sergeant), both see the Gleaner. Once all present see it, it has <hindrance>."
scenes:
  - at: [travel]
    glance: Sharpened **stakes** are stacked here, ready for tomorrow.
    details: ["**Stakes:** A sketch from a well-wisher shows where to set them. A second look shows that it would trap both sides together."]
  - at: [way]
    glance: Two sets of **footprints** stand close together here. One is lame.
    details: ["**Footprints:** The lame ones go off towards <lair>. Each onlooker sees a familiar shoe, until two compare and see three toes."]
  - at: [meeting]
    glance: The **pebbles** from a council of war lie in two heaps.
    details: ["**Pebbles:** War won by one vote. Asked alone, three voters admit to being talked round, each by a different lame old friend."]
  - at: [rest]
    glance: A **drawing** has been hidden here, of the nice visitor.
    details: ["**Drawing:** The two youngest of <band> quarrelled over who it was, and then saw this: a plucked crow, in a shawl. Nobody believes them."]
  - at: [food]
    glance: All the **salt meat** has been thrown out here, in a heap.
    details: ["**Salt meat:** It was cured with last year's salt, and is sound. Eating some in front of <band> wins a hearing."]
  - at: [goods]
    glance: A **crate** of new knives is labelled From A Friend, For The War.
    details: ["**Crate:** The scouts have had one too, in the same writing. Each blade is barbed, so that the wounded will not recover."]
  - at: [work]
    glance: The **sorting tray** for the garnets has been flung down here in disgust.
    details: ["**Sorting tray:** Only chips and flawed stones are left (<worth trifle>). The best really were sent, as <captain> could see."]
  - at: [records]
    glance: Two **letters** from <town> have been put by here, both insulting.
    details: ["**Letters:** Read aloud by two people, they differ, and turn back into an offer to talk, and an apology."]
  - at: [worship, burial]
    glance: The five who were poisoned lie here, under **shrouds**.
    details: ["**Shrouds:** Something has been at them, with a beak. <leader> has been advised not to look, and would be shaken."]
  - at: [water]
    glance: A little **jar** has been rinsed out here, and dropped.
    details: ["**Jar:** It held the poison, and enough is left to kill a rat. Black down is stuck to the stopper."]
  - at: [view]
    glance: A **perch** has been padded with rags here, with a bib laid ready.
    details: ["**Perch:** The Gleaner's seat for the battle. It comes here alone every few hours, to look forward to it."]
  - at: [animals, growing]
    glance: Dead **crows** lie here in a row, each with its neck wrung.
    details: ["**Crows:** The Gleaner will not share. A caw just outside <lair>, even mimicked, brings it out to kill the bird."]
signs:
  faint:
    - A long black feather is stuck to <post>.
    - A gift from <town>, years old, has been smashed.
    - A spill of salt has been ringed with warnings of poison.
  plain:
    - An insult to <town> has been scrawled on <surface>.
    - A straw figure in a militia armband has been stabbed to pieces.
    - A black band of mourning is tied round <post>.
  strong:
    - There is a smell of home, and under it one of old meat.
    - Something has coughed up a pellet here, as an owl does. It is full of uniform buttons.
    - Black down drifts about. Each of the party is reminded of someone whom they trust.
clues:
  - tells: truth
    at: [entrance]
    glance: The poisoned **sack** has been hung up here, as an accusation.
    text: "**Sack:** The scouts gave it a wide berth. Its seal is a copy, and it is sewn with black sinew, like the bag of glass at <stone>."
  - tells: weakness
    at: [records, store, sleep]
    glance: A **page** from an old general's memoirs has been screwed up and thrown away.
    text: "**Page:** <priest> sent it to <leader>, who was advised not to read it."
    handout: It was my father who urged me to attack. Years later I met their general, who had been urged by his nurse. She had a limp in the left leg. So, that night, had my father.
  - tells: person
    at: [watch, way]
    glance: A **tally stick** lies here, snapped.
    text: "**Tally stick:** Forty fair trades are notched on it, and the name <trader>. The trader came unarmed to ask what was wrong, and was dragged from here to <trader-room>."
  - tells: where
    at: [threshold, way]
    glance: A little **clean salt** has sifted into a crack, where the sweeping missed it.
    text: "**Clean salt:** It leaked from the true load, as something lame dragged that towards <lair>. Three handfuls can be scraped up."
rumours:
  - {text: "The garnets had never once been short before.", truth: true}
  - {text: "People in <town> have been getting advice from dead relations.", truth: true}
  - {text: "Five of <band> died of the salt.", truth: true}
  - {text: "Two other districts had wars like this, nine years apart.", truth: true}
  - {text: "<trader> poisoned it, and kept the garnets.", truth: false}
  - {text: "<band> have been arming for years.", truth: false}
countdown:
  - {when: After three hours, text: "The Gleaner visits <captain-room>, and warns that the party have been bought."}
  - {when: After eight hours, text: "The scouts make a dash for <trader-room>, and are driven back. One dies on each side."}
  - {when: After sixteen hours, text: "The mourners break into <trader-room>, and make the trader eat the salt."}
  - {when: After a day, text: "The whole militia, two hundred strong, reaches <entrance>."}
endings:
  - "**Show both sides the loads.** The trade resumes. The Gleaner slips off to the next district, knowing the party's faces and whom they trust."
  - "**Kill it before witnesses.** There is peace. Those who had not yet compared saw the party cut down someone whom they loved."
  - "**Hold its eggs.** It talks both sides into friendship within the hour. The eggs must be kept safe for ever, and they will hatch."
