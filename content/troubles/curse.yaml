name: The curse
about: A curse passes with every gift, and has been handed down until it reached someone with nobody to give it to.
aka: [cursed, accursed, hex, hexed, jinx, bewitched, malediction, evil eye, family curse, lift the curse, bad luck, ill luck, doomed, under a spell]
open: true
avoids: [space]
shuns: [tiny]
themes: [dungeon, caverns, city, manor, frontier]

titles: [The Last Gift, What Was Given at <site-name>, Pass It On]
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid fled with it to <place> and refused to pass it on.
now: A year of keeping it has made the maid into <villain>. The cold has begun to leak out, and her will is nearly gone.
hook: Small footprints of frost have been seen coming from <place>, each night a little nearer. <host> offers <worth rich> to have a cursed silver cup found there and made harmless, and asks that its history be left alone.
failure: The maid gives in, walks to <town>, and leaves a little parcel at every home. Children open them first.
routine:
  - The maid needs no food now. She keeps to <lair>, except that each night she sets out for <town>, gets a little further, and turns back. Everyone else has learnt to keep out of her way, and to pick up nothing with a label.
  - Now that it leaks, all who once passed it on are cold again. Some of these Givers came three days ago, and huddle in <cook-room>. They cannot face her. They leave presents about, and each that a stranger takes warms them for an hour.
villain:
  name: The Last Recipient
  unique: true
  level: 6
  role: caster
  attack: freezing hand
  look: The kitchen maid who kept the curse. She is thin and thick with rime, with the cup knotted into her apron.
  wants: ["to give the cup away, and to be stopped"]
  special: She holds out things that the party badly need. Failing <save resist>, the one addressed takes the gift, and its cold.
  doing:
    - "**The Last Recipient** is wrapping small things in scraps of apron, and unwrapping them again."
    - "**The Last Recipient** sits on her own hands, rocking."
goal:
  name: The silver cup
  value: rich
  text: Bought, stolen or dropped, it is back in her apron within the hour. Whoever says yes to it as a gift takes the whole curse, and all others thaw. If that person then feeds a stranger at their own table daily, it does no harm.
rooms:
  - id: corner
    name: Maid's corner
    depth: near
    dead_end: true
    size: [tiny, small, medium]
    looks:
      - glance: Somebody small kept house here, before going further in to spare the world, with a sack for a bed. There is a neat row of **buttons**.
        details: ["**Buttons:** The maid's last eleven. She paid one for each thing that she took. One would pay her for anything that she holds out, except the cup."]
        props: {surface: an upturned box, small-things: the buttons}
        marks: [sacks]
        hiding: [under the sack]
lair:
  looks:
    - glance: Hundreds of tiny **parcels** stand in frosted rows, each labelled with a name from <town>.
      details: ["**Parcels:** Made and never sent. They burn well, and the Recipient spends a round on saving any that are threatened."]
traps:
  - name: Black ice
    at: [corner]
    tell: A wide **gloss** covers <ground> in front of the buttons.
    trigger: Walking onto the ice, where the maid used to cry.
    effect: Make <save dodge>, or fall for <harm slight> and be frozen to it by the hands.
    bypass: Throw down a cloak or grit. Warm water frees the stuck.
people:
  - {id: host, role: "who gave the feast, and had the curse first", where: elsewhere}
  - id: beggar
    role: who laid the curse
    where: middle
    at: [worship, burial, animals, growing, work]
    seen: "**<beggar>**, very old, sits in a sack with a bowl held upside down."
    text: Meant it to shame one rich host, and cannot undo it. Came to tell the maid how to live with it, but lacks the courage. Is starving, and dares take no gift. If sold a meal, even for a button, tells that the cup is harmless to a keeper who feeds a stranger daily.
  - id: cook
    role: who gave it to the maid, and leads the Givers
    where: near
    at: [food, rest, meeting]
    seen: "**<cook>**, in three shawls, is tying a ribbon with numb fingers."
    text: Called it a birthday present. Presses food on the party, knowing what that does. Shown the maid's peg doll, would go with them to face her.
band:
  wants: the cold gone from <place>
  offers: free passage, to those who go to end it
  next_move: They draw back towards <entrance>, away from the frost.
  view: Nothing that they leave lying about is safe to touch.
  orders:
    watch: no more presents brought in, by anybody
    eat: to be sure that none of this was a present
    sleep: to get warm, and for the small footsteps to go by
factions:
  - name: The Givers
    leader: cook
    creature:
      name: Giver
      plural: Givers
      number: 1d4+1
      level: 1
      role: minion
      attack: walking stick
      look: Respectable people with blue lips, carrying baskets.
      special: Each had the curse once, and the chill has come back. They offer presents first, and fight only to keep their names quiet.
      doing:
        - <count> **givers**, blue-lipped, are holding out the same scarf to one another.
        - <count> **givers**, blue-lipped, are packing a basket.
      wandering: 1d4+1 **givers**, smiling, with something for the party.
    wants: a stranger to accept the cup, and go far away
    offers: anything at all, free
    next_move: They leave presents where the party will rest.
    signs:
      - A cake has been left on <surface>, with a card saying For You.
      - A ribbon is tied to <post>, stiff with frost.
rule:
  text: Whatever is offered here with the words "for you", spoken or written, carries the cold. The taker suffers <harm slight>, and has <hindrance> until they pass a gift on in the same way. Anything paid for or lent is safe.
  taught:
    at: [entrance]
    glance: A **bun** sits on a card that says For You, between two mice. One is white with frost.
    details: ["**Bun:** The Givers left it. The frosted mouse eats from the card, and shivers. The other steals crumbs from the first, and is quite warm."]
  tested:
    at: [way, travel, meeting]
    glance: One of the Givers stands here stiff with frost, with one arm in a fur **coat**. It has a label.
    details: ["**Coat:** Another Giver left it, labelled For You. So fine a gift deals its taker <harm serious>. Leave a coin for it, and the wearer thaws, and it is only a coat (<worth modest>)."]
  usable: "**Gifts:** Nobody has given the maid anything since the curse. She cannot refuse a present that is labelled For You, and takes <harm serious> from each. Lent her peg doll, she sits quiet for ten minutes."
scenes:
  - at: [way]
    glance: Small bare **footprints** of ice come and go here, night upon night.
    details: ["**Footprints:** They go out at a run and come back dragging. Followed inward, they lead to <lair>."]
  - at: [travel]
    glance: The Givers have left a pair of **mittens** in the middle of the way, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [meeting]
    glance: The Givers met here to settle whose fault it is, and left the **minutes**.
    details: ["**Minutes:** All have signed that it was the maid's. A threat to read this out in <town> makes them do as they are told."]
  - at: [rest]
    glance: A **hot-water bottle** has been tucked in here, where a tired stranger would lie down.
    details: ["**Hot-water bottle:** For You is stitched on the underside. With that unpicked, or a coin left, it is safe, and ends a chill."]
  - at: [food]
    glance: Every **pot** and cup to be found here has been scoured, and is furred with frost.
    details: ["**Pot:** The maid cannot pass a dirty one. Handed one to wash, she does that first, for two rounds."]
  - at: [goods]
    glance: All the **string** and wrapping has been taken from here, and buttons left in payment.
    details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands."]
  - at: [work]
    glance: The maid tried to destroy the cup here. A **hammer** lies in frozen splinters.
    details: ["**Hammer:** The cup was not marked. Any tool or weapon that strikes it shatters in the same way."]
  - at: [records]
    glance: The maid taught herself her letters here, by copying **names** for her labels.
    details: ["**Names:** Every household in <town> is there. That of <cook>, who gave her the cup, is rubbed out. Shown this, <cook> stops leaving presents."]
  - at: [worship, burial]
    glance: A **ring of frost** shows where the maid set the cup down here, as an offering.
    details: ["**Ring of frost:** It was back in her apron by morning. It cannot be left, only accepted, by someone who can say yes."]
  - at: [water]
    glance: A **block of ice** lies here, with a cup-shaped hole in it.
    details: ["**Block of ice:** She tried drowning the cup. Water freezes at her touch, so a bucketful would hold her for three rounds."]
  - at: [view]
    glance: The maid comes here to look at the world, and has scratched a **tally** in the rime.
    details: ["**Tally:** It is headed DAYS I DID NOT, and nearly fills a year. Praised for it, she can hold back for an hour."]
  - at: [animals, growing]
    glance: Frost has nipped everything here, except round a saucer of **crumbs**.
    details: ["**Crumbs:** The maid once fed a bird here, and the patch has stayed warm. Sitting in it ends a chill."]
signs:
  faint:
    - A cold draught passes, smelling of dishwater.
    - A scrap of wrapping paper has frozen to <post>.
    - A crust of ice floats in <water>, with a gift ribbon frozen into it.
  plain:
    - A small handprint of frost is melting on <surface>.
    - The words NO THANK YOU are scratched on <surface>, many times.
    - A bare footprint has been left here, in ice.
  strong:
    - A pebble has been wrapped as a present, tied with hair, and stamped on.
    - A strip of apron hangs from <post>, frozen stiff.
    - Frozen tears lie scattered here, like beads.
clues:
  - tells: truth
    at: [entrance]
    glance: A string of faded **gift labels** has hung here for a year, each tied over the last.
    text: "**Gift labels:** The maid tore them off the cup as she came. There are fourteen, from <host> to a cousin, and so down to <cook>. The last says, For you, the girl who does the pots."
  - tells: person
    at: [cook]
    glance: A beggar's **mark** has been freshly chalked here.
    text: "**Mark:** The Givers cannot read it, and drove its maker away. To the poor it means, I did this and am sorry. A little map shows <beggar-room>."
  - tells: danger
    at: [threshold, way]
    glance: A **warning** has been written in big, unpractised letters.
    text: "**Warning:** The maid wrote it last night, for whoever might come."
    handout: If I hold something out do not take it. Pay me for it, even a button. I can last one more day I think.
  - tells: weakness
    at: [corner]
    glance: A **peg doll** sits at a place laid for two.
    text: "**Peg doll:** The maid's only guest, left behind lest it catch cold. There is no frost on the plate from which she fed it. <cook>, in <cook-room>, made it for her, in kinder days."
rumours:
  - {text: "Last year the best families all took a chill, one after another.", truth: true}
  - {text: "Nobody in <town> will accept a present now.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar has been asking the way to <place>.", truth: true}
  - {text: "The maid was a witch, and began it.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "Ice spreads to <cook-room>. Resting there deals <harm slight>."}
  - {when: After twelve hours, text: "<beggar> dies in <beggar-room>, unless sold a meal."}
  - {when: After a day, text: "The Recipient leaves <lair> with a sack of parcels."}
endings:
  - "**Accept the cup.** The maid thaws. One of the party must keep a home, and feed a stranger in it every day for life."
  - "**Get <host> to accept it.** It takes a lie or a threat. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which waits for its next owner. She was fifteen, and the only one who did not pass it on."
