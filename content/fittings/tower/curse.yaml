occupants: [witches, goblins, wizards]
was: <site-name> stands on a heath, two miles from <town>. Its magician was known for lifting curses, and died five years ago. The brass head at the door still makes appointments.
wrong: A beggar, turned away from a feast in <town>, cursed the host's silver cup with a chill that could only be given away. The cup went from hand to hand as a present, always to someone poorer, until a kitchen maid brought it here to be cured. She would not pass it on, and is still waiting.
now: A year of keeping it has made her into <villain>, and the cold is leaking out. <band> noticed the frost in the spring, and moved in to sell ice. They too tell her that the magician will see her tomorrow. She has nearly stopped believing it.
way_in: It is high summer. A board by the cart track says ICE, and the upper walls glitter.
throughout: Each floor is colder than the last, and the stairs are gritted. <band> have chalked a price on all that they use, so that it cannot be taken for a gift.
zones:
  The callers' floor: Where ice is sold. Everyone sleeps down here, for the warmth.
  The household: Where the maid lived at first, and the ice is packed.
  The collections: Where the ice is kept, and one secret.
  The workrooms: Where she tried every cure that she could reach.
  The summit: As far from other people as she could get.
routine:
  - <band> are about a dozen, and sell to carters at the door. Each evening they carry water up from <kitchen> to <top>, and each morning they bring it down solid. They pay each other a button for passing the salt, in case the words slip out.
  - The maid needs no food now, and spends the day in <lair>. Each midnight she sets out for <town>, gets a little further, and turns back. Locks shatter at her touch, so everyone lies still and lets her go by.
  - Those who passed the cup on have grown cold again. Some of these Givers rent <parlour>, because here each present that a stranger takes warms them for an hour. They pay better than ice does.
without: [Dining room, Scrying room, Lightning room, Roost, Falling upwards, Shrinking mat, Fire tile, Spillage, Phial of dragon's tears, Unicorn's horn, Star sapphire, Stub of door chalk, Borrowed shadow, Stray spell, Homunculus, Old familiar, Reading rune, Working notebook, Silver astrolabe, Obedient rope]
villain:
  doing: ["**The Last Recipient** is wrapping up something small, and unwrapping it again."]
goal:
  text: Bought, stolen or dropped, it is back in her apron within the hour. Whoever says yes to it as a gift takes the whole curse, and all others thaw. It does no harm while its keeper feeds a stranger daily, at their own table and for nothing.
rooms:
  - name: Vestibule
    size: [medium]
    suits: [watch]
    looks:
      - glance: A **brass head** looks down on a dripping counter.
        details: ["**Brass head:** It was made to put off the poor, and can only say, The master will see you tomorrow. <band> keep it polished."]
        props: {surface: the counter}
        marks: [counter]
    drawn:
      - {name: counter, outline: counter, at: middle, size: 2.4}
      - {mark: statue, name: brass head, at: far, size: 0.6}
      - {name: bun, upon: counter}
  - id: parlour
    name: Waiting room
    adjoins: [Vestibule]
    dead_end: true
    size: [medium]
    suits: []
    looks:
      - glance: The clients' benches are heaped with quilts and ribbon, under the magician's **price list**.
        details: ["**Price list:** Curses removed, <price 50>. Underneath, somebody has worked out how many buttons that is."]
        props: {surface: the benches}
        marks: [benches]
    drawn:
      - {mark: benches, count: 4, at: walls}
      - {name: price list, outline: panel, at: far}
  - id: kitchen
    name: Kitchen
    adjoins: [Vestibule]
    size: [medium]
    door: {kind: door, text: low plank door}
    suits: [sleep]
    looks:
      - glance: Bunks are crammed into this lean-to, for the sake of its hearth. Yokes and **buckets** stand by the well.
        details: ["**Buckets:** The work is hated, so anyone may carry water, for <price 1> a day. A bucketful would freeze on the maid, and hold her for three rounds."]
        props: {hearth: the hearth, water: the well}
        marks: [hearth, well]
    ways:
      - {to: outside, text: back door}
    drawn:
      - {mark: hearth, at: far}
      - {mark: well, at: near-left}
      - {mark: bunks, count: 6, at: right}
  - id: library
    name: Library
    adjoins: [Vestibule]
    size: [medium, large]
    suits: []
    facts: []
    looks:
      - glance: The shelves are being emptied to wrap ice. The **takings** are on the desk, with a starry robe and a false beard.
        details: ["**Takings:** <worth modest>, in a box marked FOR YOU. <band> drop in a button before they dip into it. Thieves do not."]
        props: {shelving: the shelves, surface: the desk}
        marks: [shelves, desk]
    drawn:
      - {mark: desk, at: middle}
      - {name: takings, upon: desk}
      - {mark: shelves, count: 6, at: walls}
  - id: corner
    name: Bedchamber
    zone: The household
    adjoins: [Library]
    size: [small]
    suits: []
    looks:
      - glance: **Buttons** lie on a cot, by the magician's bed.
        details: ["**Buttons:** The maid's rent, while she slept here. A button buys anything that she holds out, except the cup."]
        props: {surface: the cot, small-things: the buttons}
        marks: [bed]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: cots, count: 1}
      - {name: doll, beside: cots}
  - id: bath
    name: Bath house
    adjoins: [Library]
    size: [small]
    suits: []
    looks:
      - glance: The tub holds a block of **ice**, with a cup-shaped hole in it.
        details: ["**Ice:** She tried drowning the cup, last autumn. This block will never melt, so <band> hide it from their customers. A fishmonger would give <worth modest> for it."]
        props: {container: the tub}
        marks: [tub]
    drawn:
      - {mark: tub, at: middle}
      - {name: ice, upon: tub}
  - id: jars
    name: Specimen room
    adjoins: [Library]
    size: [medium, large]
    suits: [store]
    looks:
      - glance: Blocks of ice are stacked on the floor and the shelves. The magician's **jars** have been emptied for moulds, and are very clean.
        details: ["**Jars:** They are left dirty on the stairs, and the maid scours them as she goes by. Handed any pot, she does that first, for two rounds."]
        props: {shelving: the shelves}
        marks: [shelves]
    ways:
      - {to: outside, kind: double-door, barred: false, text: loading doors, note: "They are two floors up. Climbing the hoist's icy rope takes <check climb>. A fall is <harm serious>."}
    drawn:
      - {mark: winch, name: hoist, toward: outside}
      - {mark: crates, name: ice, count: 4, at: middle}
      - {mark: shelves, count: 5, at: walls}
  - id: herbs
    name: Herb room
    adjoins: [Specimen room]
    dead_end: true
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: Blackened plants stand on either side of a caged **sunbeam**.
        details: ["**Sunbeam:** Nobody in it suffers from the cold. It is fading, and would last an hour off its hook."]
        marks: [planters]
    drawn:
      - {name: sunbeam, outline: ring, at: middle, size: 1.6}
      - {mark: planters, at: left}
      - {mark: planters, at: right}
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    size: [medium, large]
    suits: []
    looks:
      - glance: A **hammer** lies in frozen splinters on the workbench. The furnace is marked NO FIRES.
        details: ["**Hammer:** She tried it on the cup, after the acid. Whatever strikes the cup shatters."]
        props: {surface: the workbench, hearth: the furnace}
        marks: [workbench, stove]
    drawn:
      - {mark: stove, name: furnace, at: far}
      - {mark: workbench, at: middle, size: 2}
      - {name: coat, at: near}
      - {mark: shelves, count: 3, at: walls}
  - id: cell
    name: Warded cell
    adjoins: [Laboratory]
    size: [small]
    suits: []
    looks:
      - glance: Silver **manacles** lie open on a bench, with the maid's **shoes**.
        details:
          - "**Manacles:** They hold anything, and open only to a sincere apology. She tried them, but kept saying sorry."
          - "**Shoes:** She leaves them here, to make the walk to <town> harder."
        props: {surface: the bench}
        marks: [benches]
    drawn:
      - {mark: benches, count: 1, at: far}
      - {name: manacles, upon: benches}
    tags: [windowless]
  - id: top
    name: Observatory
    adjoins: [Laboratory]
    heart: false
    size: [medium, large]
    suits: []
    looks:
      - glance: Jars of water are freezing round the walls. The telescope is stuck in its shutter, aimed at one kitchen window in <town>. A **tally** is scratched in the rime.
        details: ["**Tally:** It is headed DAYS I DID NOT, and fills a year. Praised for it, she can hold back for an hour."]
        props: {cover: the telescope}
        marks: [telescope]
    drawn:
      - {mark: telescope, at: right}
      - {name: shutter, outline: overhead, upon: telescope, size: 1.6}
      - {mark: urns, name: jars, count: 8, at: walls}
lair:
  name: Summoning room
  adjoins: [Observatory]
  dead_end: true
  size: [medium, large]
  looks:
    - glance: Tiny **parcels** stand in a frosted ring round a silver circle. More cover a **table**.
      details:
        - "**Parcels:** There is one for every home in <town>, except <cook>'s. They burn well, and she spends a round on saving any that are threatened."
        - "**Table:** After a year, it counts as her own. She has no food, but would buy some with a button. Her guest must then sit still, while she tries not to say the words."
      props: {surface: the table}
      marks: [circle, table]
  drawn:
    - {mark: circle, at: middle, size: 2}
    - {name: parcels, outline: small, size: 0.25, count: 14, at: ring, beside: circle}
    - {mark: table, count: 1, at: right}
    - {mark: chairs, count: 1, beside: table}
works:
  - from: Laboratory
    to: Summoning room
    by: flue
    cause: "**Furnace:** Its flue warms <there>. The maid cannot light it, but while somebody stokes it she is herself. <band> found that out, and lost a day's ice. They come at the smell of smoke, in ten minutes."
    effect: "**Flue:** It comes from <there>. While it is hot, she offers nobody anything, and can talk."
  - from: Specimen room
    to: Kitchen
    by: ""
    cause: "**Hoist:** It was put in for stuffed crocodiles. It lowers ice, or one person, to the ground behind <there>. With the brake off, a block lands for <harm serious>."
    effect: "**Hoist:** Ice is let down from <there> to the carts, outside the back door."
lock:
  door: padlocked door
  key: Herb room key
  text: Its ticket says that it is lent.
  force: The cold has made the padlock brittle, and it breaks to <check force>.
  to: [herbs]
  at: [library]
  found: on <leader>'s belt
people:
  - {id: beggar, where: herbs, at: null, seen: "**<beggar>**, very old, is huddled in the light.", text: "Meant to shame one rich host, and cannot undo it. Came last week to tell the maid that the cup is harmless to a keeper who feeds a stranger daily. Told <leader> first, and was locked in. Is now too weak to stand or call out."}
  - {id: cook, where: parlour, at: , text: "Called it a birthday present. Presses food on the party, knowing what that does. Would like one of them to accept the cup. Shown her peg doll, remembers how young she is, and might even take the cup back."}
clues:
  - {tells: truth, glance: "A string of faded **gift labels** hangs on a nail.", text: "**Gift labels:** The maid tore them off the cup. There are fourteen, from <host> to a cousin, and so down to <cook>. The last says, To the girl who does the pots."}
  - {tells: person, at: [kitchen], glance: "A wooden **begging bowl** is keeping warm.", text: "**Begging bowl:** It goes up to <herbs> twice a day, with a loan of soup. Asked who is there, <band> all say, The cat."}
  - {tells: danger, at: [top], glance: "A **warning** is scratched in big, unpractised letters.", text: "**Warning:** The maid wrote it last night. <leader> has read it, and thinks that the beard will work once more.", handout: "If I hold something out do not take it. Pay me for it, even a button. I do not think there is a magician. I can last one more day."}
  - {tells: weakness, at: [corner], glance: "A **peg doll** sits at a toy table.", text: "**Peg doll:** The maid made both. She once fed a stray sparrow at the little table, and frost has never settled on it."}
rule:
  text: In the tower, whatever is given with the words "for you", spoken or written, carries the cold. The taker suffers <harm slight>, and has <hindrance> until they pass a gift on in the same way. Anything paid for or lent is safe.
  taught:
    at: [entrance]
    glance: A **bun** sits on a card that says For You, by a shivering mouse.
    details: ["**Bun:** The Givers left it out, and the mouse took a bite. Put down a button, and it is only a bun."]
  tested:
    at: [lab]
    glance: A fur **coat** hangs ready by the stairs, with a label inside the collar.
    details: ["**Coat:** A Giver sent it up with the water, marked For You. With a coin left, it is only a coat (<worth modest>), and very welcome."]
  usable: "**Gifts:** Nobody has given the maid anything since the cup. She cannot refuse a present that is marked For You, and it harms her as it would anyone. Lent her peg doll, she sits quiet for ten minutes."
scenes:
  - at: [Storeroom]
    glance: All the **string** has been taken from here, and buttons left in payment.
    details: ["**String:** She has hidden one ball from herself. It would tie her hands for a minute, and she would hold them out."]
  - at: [Study]
    glance: The magician's **casebook** lies open, at words too long for her.
    details: ["**Casebook:** Gift curses cannot be lifted, only kept well. Whoever laid one always knows how."]
  - at: [Menagerie]
    glance: The butcher of <town> rents these cages, and they are full of **mutton**.
    details: ["**Mutton:** Frozen hard, and priced. It would make a stranger's dinner."]
  - at: [Apprentice's room]
    glance: A pair of **mittens** has been left here, with a card.
    details: ["**Mittens:** For You, says the card. Paid for, they let the wearer hold the maid's hand unharmed."]
  - at: [Workshop]
    glance: <band> have been building a bigger **cart** here, with FROZEN GOODS on it.
    details: ["**Cart:** It is lined with lead, and has a seat inside, about the maid's size."]
rumours:
  - {text: "Last year the best families all took a chill, one after another.", truth: true}
  - {text: "There has been ice in the market all summer, and it tastes of dishwater.", truth: true}
  - {text: "<cook>'s kitchen maid ran off last year, without her wages.", truth: true}
  - {text: "An old beggar asked the way to <place> last week, and has not been seen since.", truth: true}
  - {text: "The magician is alive. People have seen the beard at a window.", truth: false}
  - {text: "Melt the cup and the curse goes with it.", truth: false}
countdown:
  - {when: After two hours, text: "The Givers heap <entrance> with presents, labelled for the party."}
  - {when: After six hours, text: "<leader> goes up to <top> in the beard, and calls out that the cure is nearly ready. The maid says, No it is not. The well freezes."}
  - {when: After twelve hours, text: "The sunbeam goes out in <herbs>, and <beggar> dies there."}
  - {when: After a day, text: "The Recipient leaves <lair> with a sack of parcels, and does not turn back."}
brings_band: true
traps: []
endings:
  - "**Let her keep it.** With a stranger to feed each day, the maid thaws. Somebody must find the strangers, for life. <band> could run an inn."
  - "**Get <host> to accept it.** It takes a lie or a threat. The poor of <town> eat well, and the party have a rich enemy."
  - "**Kill the Recipient.** The frost draws back into the cup, which waits for its next owner. She was fifteen, and the only one who did not pass it on."
band:
  at: library
  wants: the maid kept just as she is, until the autumn
  offers: <worth modest>, to anyone who can talk her into another month
  next_move: They tell the party that there is no cup, and try to sell them ice.
  view: Never take anything from them. Their rent is counted with tongs.
  seen: "**<leader>** is adding up the week's orders, in mittens."
  talk: "Plays the magician through a door, once a week, and is not proud of it. Gives up the key once the maid has seen through that, or on being offered another living."
  fights: "Tosses things to foes, saying, For you. Whoever catches one takes the cold."
  alarm: "They bang the buckets. In two minutes those in <sleep> come, with ice tongs."
  posts:
    watch:
      doing: weighing ice, and refusing tips
      text: They let nobody upstairs but water carriers, and trade buyers who wish to see the stock.
    sleep:
      doing: thawing out, after the morning's carrying
      text: They hear the maid go by each night, saying sorry to the stairs. One of them would tell everything, if asked alone.
    store:
      who: [Straw servant, Hired bugbear, Animated armour]
      doing: stacking ice by the stairs, and not feeling it
      text: Under orders to let nobody higher without a bucket, and nobody at all into <herbs>.
  wandering: [following a block of ice downstairs, white with frost and making for the fire, edging round a parcel]
factions:
  - name: The Givers
    creature:
      doing: ["<count> **givers**, blue-lipped, are wrapping up a scarf."]
      wandering: 1d4+1 **givers**, smiling, with something for the party. Upstairs, they are carrying water as an excuse.
    view: Profiting from that poor girl. It is disgusting.
bounds: The windows are slits, and the flues a foot wide. The upper walls are glazed with ice, and cannot be climbed without a rope.
layout:
  rooms:
    Vestibule: [10, 13, 9, 6]
    Waiting room: [10, 10, 9, 3]
    Kitchen: [19, 13, 7, 3]
    Library: [10, 10, 5, 9]
    Bedchamber: [15, 10, 4, 5]
    Bath house: [15, 15, 4, 4]
    Specimen room: [10, 10, 6, 9]
    Herb room: [16, 10, 3, 9]
    Laboratory: [10, 10, 9, 6]
    Warded cell: [10, 16, 9, 3]
    Observatory: [10, 10, 4, 9]
    Summoning room: [14, 10, 5, 9]
  doors: {Library: [10, 14], Specimen room: [10, 14], Laboratory: [10, 14], Observatory: [10, 14]}
