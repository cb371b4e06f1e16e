occupants: [townsfolk]
was: <site-name> stands five miles from <town>, and lives on its rents. A dozen brethren are vowed to stay there, to own nothing, and to turn nobody away. Their abbot alone has property, and must accept whatever is offered at the gate.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. It went from hand to hand as a present, always to someone poorer, until a kitchen maid brought it here. The abbot left by a window. She had not the heart to try anybody else.
now: A year of keeping it has made the maid into <villain>. She has hidden herself under the church, but the cold is leaking out, and her will is nearly gone.
way_in: Worn steps climb to the gate. Small footprints of ice go down them, and come back.
throughout: Bare stone, and bitterly cold. Everything that a maid could reach has been scrubbed. Everything that could be taken for a present has a price chalked on it.
bounds: The windows are frozen shut, and breaking one brings the brethren, with a bill. The roofs are iced, and crossing one takes <check climb hard>. The grating in <church> would pass only a hand.
zones:
  The outer court: Where the fires are kept in.
  The enclosure: Where the maid tried to make herself useful, and the brethren now shiver.
  The undercroft: Where she went to be away from people.
routine:
  - The words slip out easily, so <band> charge a button for everything, out of a common bowl. They cut wood in the morning, eat in <kitchen> at noon, and then fail to elect an abbot. The maid needs no food now. Each midnight she leaves <lair> for <town>, gets a little further, and turns back. Walls and bars crack in her frost, so they leave the doors open, and stay in bed.
  - Since the cold began to leak, those who passed the cup on are chilled again. Some of these Givers came three days ago, because here a present will shift it for an hour. They pay well for <guests>, and dare not go in past the court. They hope to send down a stranger who will say yes to the cup.
without: [Infirmary, Chapter house, Bell tower, Ossuary, Penitent's cell, Reliquary, Founder's tomb, Gargoyle, Late brother, Church mouse, Poor box, Humility beam, Hollow grave, Night bell, Abbey bee, Book of hours, Silver chalice, Blank indulgences, Amber beads, Deed to a vineyard, Night slippers, Hand bell, Vow ring]
villain:
  special: She holds out things that the party badly need. Failing <save resist>, the one addressed takes the gift, and its chill. She offers the cup last, and weeping.
goal:
  text: Sold, stolen or dropped, it is back with its keeper in an hour. Whoever says yes to it as a gift becomes the keeper, and all others thaw. The keeper slowly freezes, but is warm on any day when a stranger eats free at the keeper's own table.
rooms:
  - name: Porter's lodge
    suits: [watch]
    drawn:
      - {name: hatch, outline: small, toward: outside, at: left}
      - {mark: benches, count: 1, at: right}
      - {name: bell pull, at: far-left}
    looks:
      - glance: The revolving **hatch** for gifts has been nailed shut. A bowl of buttons stands on a bench.
        details: ["**Hatch:** The maid nailed it herself, so as not to be tempted."]
        props: {surface: the bench}
        marks: [benches]
  - id: court
    name: Almonry court
    adjoins: [Porter's lodge]
    size: [large]
    suits: []
    drawn:
      - {mark: well, at: middle}
      - {mark: table, name: dole table, count: 1, at: near-left}
      - {name: woodpile, mark: heap, at: far-left}
    looks:
      - glance: There is a well, a woodpile, and a **dole table** marked ONE BUTTON.
        details: ["**Dole table:** The poor have mostly stopped coming. The maid used to serve here, and was no warmer for it: neither bread nor table was hers."]
        props: {surface: the dole table}
        marks: [table, well]
  - id: guests
    name: Guest hall
    adjoins: [Almonry court]
    dead_end: true
    size: [medium, large]
    suits: []
    drawn:
      - {mark: hearth, at: far}
      - {name: bell, at: near-left}
      - {name: hampers, mark: crates, count: 3, at: middle}
      - {mark: bunks, count: 8, at: walls}
    looks:
      - glance: The pilgrims' bunks are piled with **hampers**, and the hearth is roaring.
        details: ["**Hampers:** Hams, gloves and spoons (<worth modest>), all labelled For You. One holds a noose, in case the beggar turns up."]
        props: {shelving: the bunks, hearth: the hearth}
        marks: [bunks, hearth]
  - id: kitchen
    name: Kitchen
    adjoins: [Almonry court]
    size: [medium]
    suits: [eat]
    ways:
      - {to: Refectory, text: serving door}
    drawn:
      - {mark: hearth, at: right}
      - {mark: cauldron, beside: hearth}
      - {name: pots, mark: sink, at: left}
      - {mark: table, at: middle}
    looks:
      - glance: Stools are drawn up to the hearth. A **cauldron** of well water is kept from freezing, and the dirty **pots** are mounting up.
        details:
          - "**Cauldron:** Water freezes at the maid's touch. A bucketful once held her for three rounds, and she said thank you."
          - "**Pots:** She did them until they began to shatter. Lent a dirty one, she stops for two rounds to scour it."
        props: {hearth: the hearth}
        marks: [hearth, cauldron, chairs]
  - id: cloister
    name: Cloister
    adjoins: [Almonry court]
    suits: []
    drawn:
      - {outline: dotted, at: middle, size: [6.6, 6.6]}
      - {mark: pillars, count: 4, upon: dotted, at: corners}
      - {mark: pillars, count: 2, upon: dotted, at: near}
      - {mark: pillars, count: 2, upon: dotted, at: far}
      - {mark: pillars, count: 2, upon: dotted, at: left}
      - {mark: pillars, count: 2, upon: dotted, at: right}
      - {name: coat, upon: dotted, at: middle, trap: true}
    looks:
      - glance: Ashes have been strewn on the icy walks. A **tally** is scratched on the pillars, and goes nearly all the way round.
        details: ["**Tally:** It is headed DAYS I DID NOT. She adds a stroke each night, coming home. Praised for it, she offers nothing for an hour."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars]
  - id: corner
    name: Cell
    adjoins: [Cloister]
    zone: The enclosure
    size: [small]
    suits: []
    drawn:
      - {mark: cots, count: 1, at: far}
      - {name: doll, beside: cots}
    looks:
      - glance: The maid lodged here at first. A **slate** lies on the frosted bed.
        details: ["**Slate:** She learnt her letters here, by listing everyone in <town>."]
        props: {surface: the bed}
        marks: [bed]
  - id: dormitory
    name: Dormitory
    adjoins: [Cloister]
    suits: [sleep]
    ways:
      - {to: Church, text: night door}
    dead_end: false
    drawn:
      - {name: privy, outline: booth, at: far-right}
      - {mark: cots, count: 12, at: walls}
    looks:
      - glance: The beds are heaped with the church's **copes**. The privy has frozen.
        details: ["**Copes:** Quilted. A hand wrapped in one can hold the maid's unharmed."]
        props: {surface: the beds, cover: the beds}
        marks: [bunks]
  - id: refectory
    name: Refectory
    adjoins: [Cloister]
    size: [medium, large]
    suits: []
    dead_end: false
    drawn:
      - {mark: long-table, at: middle, size: 3.6}
      - {name: abbot's chair, mark: throne, at: left}
    looks:
      - glance: It is too cold to eat here now. The long table is laid with voting **beans**, and nobody has dusted the abbot's chair.
        details: ["**Beans:** Whoever is elected declines, since the maid might offer the cup at the gate any night. Last week they resolved that anybody at all may be abbot, by picking up the key."]
        props: {surface: the long table}
        marks: [long-table]
  - id: abbot
    name: Abbot's lodging
    adjoins: [Cloister]
    suits: []
    drawn:
      - {mark: bed, at: far-right}
      - {name: table, mark: table, at: middle}
      - {mark: chest, at: far-left}
      - {mark: hearth, at: right}
    looks:
      - glance: Knotted sheets run from the bed to the window, which is a yard above the ground. A **table** and a rent **chest** are grey with dust.
        details:
          - "**Table:** The abbot's own, where travellers used to dine. It goes with the office."
          - "**Chest:** The house's rents (<worth rich>), which only an abbot may spend."
        props: {surface: the table}
        marks: [table, chest, bed]
  - id: church
    name: Church
    adjoins: [Cloister]
    size: [large]
    suits: []
    drawn:
      - {mark: altar, at: right}
      - {name: grating, mark: hatch, beside: altar, size: 0.6}
      - {mark: pews, count: 8, at: two-rows, size: 1.7}
    looks:
      - glance: Icicles hang over the stalls and the split **altar**. The hymn books are only covers.
        details: ["**Altar:** She left the cup on it once, and later tried a hammer. Whatever strikes the cup shatters."]
        props: {surface: the altar, cover: the stalls}
        marks: [pews, altar]
  - id: aisle
    name: Pilgrims' aisle
    adjoins: [Church]
    suits: []
    facts: [long]
    drawn:
      - {mark: rubble, count: 2, toward: lair}
      - {name: mortar, mark: tub, at: right}
      - {name: warning, outline: panel, at: left}
      - {mark: pillars, count: 8, at: two-rows}
    looks:
      - glance: Pilgrims queued among these pillars when the house had a hermit. Now there is **rubble**, and a tub of frozen mortar.
        details: ["**Rubble:** <band> have walled her up eleven times, at her asking, and she passed them the stones. Each wall burst sooner. Rebuilt, with hot water from <kitchen>, it would hold for one night more."]
        props: {cover: the pillars, post: the pillars}
        marks: [pillars, rubble]
lair:
  name: Anchorhold
  adjoins: [Pilgrims' aisle]
  dead_end: true
  size: [medium]
  door: {kind: open, text: gap in a burst wall}
  shape: apse
  drawn:
    - {mark: cots, count: 1, at: far}
    - {name: grating, outline: overhead, at: near-right, size: 0.8}
    - {name: parcels, outline: small, count: 16, at: everywhere, size: 0.25}
  looks:
    - glance: Hundreds of tiny **parcels** stand round a plank bed, each labelled with a name from <town>.
      details: ["**Parcels:** Pebbles and candle ends, wrapped in hymns. They burn well, and she spends a round on saving any that are threatened."]
      props: {surface: the plank bed}
      marks: [bed]
layout:
  rooms:
    Porter's lodge: [15, 26, 5, 3]
    Almonry court: [15, 19, 5, 7]
    Guest hall: [10, 19, 5, 7]
    Kitchen: [20, 24, 5, 5]
    Refectory: [25, 24, 7, 5]
    Cloister: [20, 15, 9, 9]
    Abbot's lodging: [15, 15, 5, 4]
    Dormitory: [29, 15, 5, 6]
    Cell: [29, 21, 3, 3]
    Church: [20, 10, 11, 5]
    Pilgrims' aisle: [20, 11, 9, 3]
    Anchorhold: [29, 10, 5, 5]
  doors: {Pilgrims' aisle: [20, 12], Cloister: [20, 20], Anchorhold: [29, 12]}
works:
  - from: Church
    to: Anchorhold
    by: ""
    cause: "**Grating:** It let the hermit in <there> hear the services. Through it the maid can be talked to safely."
    effect: "**Grating:** <band> say good night through it, from <there>. If anybody speaks there, she stops to answer."
  - from: Porter's lodge
    to: Guest hall
    by: bell wire
    cause: "**Bell pull:** It announces callers in <there>. The porters beg the party to leave it alone."
    effect: "**Guest bell:** Rung from <there>, it sends all the Givers to the gate with baskets, for ten minutes."
lock:
  door: door with a knocker
  key: Abbot's key
  text: Whoever picks it up is abbot, and is cheered.
  force: The frost has split the frame, and it gives to <check force>.
  to: [abbot]
  at: [refectory]
  found: on the abbot's chair
people:
  - id: beggar
    where: court
    at: [court]
    seen: "**<beggar>**, very old, is wrapped to the eyes in sacking, and is eating a bought crust."
    text: Came yesterday to own up, saw what the Givers had packed, and is playing dumb. Taken somewhere safe, admits to shouting, “Be as cold as your table!” Had never cursed anybody before, and does not know how it is undone.
  - id: cook
    where: guests
    at: [guests]
    text: Called it a birthday present. Tells the party to humour the poor girl, and say yes to anything. Shown her peg doll, breaks down, and would take the cup back if there were a way to live with it.
clues:
  - tells: truth
    glance: A string of faded **gift labels** hangs on a nail.
    text: "**Gift labels:** Off the cup, all dated, from <host> down to <cook>, and last, The girl who does the pots. Nobody kept it two nights but the carter's widow, who kept it nine."
  - tells: person
    glance: The carter's **widow** sits apart.
    text: "**Widow:** A Giver, who does not like to talk of it. Shown the labels, says that the cup gave no trouble until the pedlar left. He was laid up at her house for eight days, and ate like a horse."
  - tells: danger
    at: [aisle]
    text: "**Warning:** The maid scratched it in the rime last night."
  - tells: weakness
    glance: A **peg doll** is tucked up in a stocking.
    text: "**Peg doll:** She made it in <cook>'s scullery, and left it up here so that it would not catch cold."
rule:
  text: Within a furlong of the cup, whatever is given with the words "for you", spoken or written, carries a chill. The taker suffers <harm slight>, and has <hindrance> until they pass a present on in the same way. Anything paid for, lent or stolen is safe.
  taught:
    glance: A **bun** is marked For You. The mouse that has been at it is white with frost.
    details: ["**Bun:** From the Givers, and kept to show callers. Put down a button, and it is only a bun."]
  tested:
    at: [cloister]
    glance: A fur **coat** lies where the paths cross.
    details: ["**Coat:** The Givers have just tossed it in from the court, with For You stitched inside the sleeve. Whoever puts it on is chilled. Leave a button for it, and it is only a coat (<worth modest>)."]
  usable: "**Gifts:** She has had one present in her life, and still cannot refuse another. Cold as she is, each deals her <harm serious>. Lent the peg doll, she sits quiet for ten minutes."
rumours:
  - {text: "Last year the best families all took a chill, one after another.", truth: true}
  - {text: "The carter's widow had it too, and looked well on it for a week.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar has been asking the way to <place>.", truth: true}
  - {text: "The maid was a witch, and began it.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
countdown:
  - {when: After two hours, text: "The Givers heap <court> with presents, labelled for the party."}
  - {when: After six hours, text: "<beggar> sneezes in <court>, and swears. A Giver who was at the feast knows the voice, and fetches the noose."}
  - {when: At dusk, text: "The well freezes in <court>. The maid can be heard all over the house, counting parcels."}
  - {when: At midnight, text: "She leaves <lair> with the parcels in her blanket, and does not turn back."}
endings:
  - "**Make her abbot.** That gives her a table, and rents to fill it. She thaws at her first dinner. She must find a stranger every day of her life, and those who passed it on pay nothing."
  - "**Find another keeper.** She goes free. One of the party might take it, or <cook> for shame, or <host> for fear of the story. The poor eat well, for as long as the keeper remembers."
  - "**Kill the Recipient.** The frost draws back into the cup, and the next to touch it is its keeper. She was fifteen, and the only one who did not pass it on."
scenes:
  - at: [Scriptorium]
    glance: The ink has frozen here, halfway through a **letter** to the bishop.
    details: ["**Letter:** It is the ninth. The only answer so far asks that nothing be enclosed."]
  - at: [Herb garden]
    glance: Frost has killed everything here, except round a saucer of **crumbs**.
    details: ["**Crumbs:** The maid once fed a bird from her own saucer. Sitting here ends a chill."]
  - at: [Brewhouse]
    glance: The maid tried to melt the cup here. The **furnace** is full of ice.
    details: ["**Furnace:** It went out at once. So does any flame that the cup touches."]
  - at: [Holy well]
    glance: The ice here has a cup-shaped **hole** in it.
    details: ["**Hole:** She tried drowning the cup. It was back in her apron within the hour."]
  - at: [Brewhouse, Scriptorium]
    glance: All the **string** has gone from here, and a button has been left.
    details: ["**String:** She has hidden one ball from herself, with a note: If I come for this, tie my hands."]
brings_band: true
traps: []
band:
  at: refectory
  seen: "**<leader>**, the prior, is counting the beans again."
  talk: Has had nine letters to the bishop sent back. Will offer the party the abbacy, and is too honest not to say why it is vacant.
  fights: Never fights, but stands between the maid and any drawn weapon.
  alarm: They beat a pan. In three minutes those in <dormitory> come, and kneel in the way.
  wants: an abbot, and the girl thawed
  offers: soup, a bed and advice, at a button each
  next_move: They hold another election.
  view: We may not turn them out. We have looked it up.
  orders:
  posts:
    watch:
      who: [Lookout]
      doing: minding the gate, in mittens
      text: They lend each caller six buttons, and say to pay for everything.
    eat:
      who: [Old hand]
      doing: stirring the soup, with a spoon tied to one wrist
      text: Begged the cup from her in the first month. But the brethren can own nothing, and it was back in her apron within the hour.
    sleep:
      who: [Youngster]
      doing: in bed, keeping it warm
      text: Novices. They sing to her at night, as she goes by.
  wandering: [dragging in firewood, chalking prices on things, carrying a present to the fire with tongs]
factions:
  - name: The Givers
    creature:
      special: They offer presents first, and fight only to keep their names quiet.
      doing: ["<count> **givers**, blue-lipped, are passing one scarf round, so that each is warm in turn."]
      wandering: 1d4+1 **givers**, calling from the court that they have something for the party.
    next_move: They offer to pack the party a lunch.
    view: It is their job to take things in.
