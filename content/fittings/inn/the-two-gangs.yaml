occupants: [townsfolk]
hook: <victim>, who kept the toll gate, was murdered in <site-name>, and in twelve hours the truce between two gangs ends. <widow> offers <worth rich> for the killer's name and the victim's missing letter case. Everyone else is somebody's cousin.
was: <site-name> stands on the high road, well beyond the law of <town>. The Reds rob the road to one side of it and the Greys to the other, and both have always drunk here, on different nights. <band> run the house between them, and have relations in each.
now: The killer is <villain>, who has carried their messages for twenty years, for a fee. <red> cannot read or write, and hides it, so the Go-Between writes the Reds' letters and reads out the Greys', and invents freely. Yesterday the victim borrowed them all for a speech, and saw how it was done.
way_in: Reds are camped on one side of the house, and Greys on the other. Both watch the party go in, and search whatever comes out.
bounds: Every window and wall is in sight of one camp or the other. Whoever uses one without <check sneak hard> is searched, marched round to <porch>, and suspected. The cellars have no outside door.
throughout: Hung with red and grey bunting, and black ribbon over that. Everybody stops talking when anybody else comes in.
zones:
  The public rooms: {name: The ground floor, about: "Where the Reds are kept, and the house goes on serving."}
  The bedrooms: Where the Greys are kept, and the peace was to be signed.
  The cellars: Neutral ground, for the weapons and the household.
routine:
  - Only the leaders and a few guards lodge inside, the Reds in <stables> and the Greys in <best>. To leave would be to confess. Their weapons are locked in <arms> until the truce ends. <band> feed them in <taproom>, in separate sittings. The leaders have never met, and each now takes any invitation for a trap.
  - This morning most of the candles went on the question "Did you do it?", and everybody said no. Then a Red and a Grey searched for the case, everywhere but <lair>. That holds the secrets of both, so neither will let the other look. The letters are a life's work, and the Go-Between cannot yet bear to burn them.
without: [Dormitory, Landlord's room, Bathroom, Pledged ring, Thick-bottomed glass, Spit dog, Fighting pit, Hidden cellar, Brewhouse, Linen room, Poacher's gun, Drayman's drop, Bilker's board, Cellar hob, Cellar rat, Yard goose, Landlord's peacemaker, Mail bag, Low beam, Week's takings, Silver punch bowl, Traveller's samples, Stirrup cup]
villain:
  doing: ["**The Go-Between** is writing a letter of condolence, and looks up with a sad smile."]
goal:
  text: The victim's, with blood on the strap. It holds the letters of both sides, in order. The Greys began with an apology. For twenty years the Reds have been answering insults that are not there.
rooms:
  - id: porch
    name: Porch
    suits: [watch]
    drawn:
      - {name: pegs, outline: panel, count: 2, at: sides}
      - {mark: benches, count: 1, at: left}
      - {name: candles, outline: small, at: near-right}
    looks:
      - glance: Red scarves hang on one row of **pegs**, and grey coats on another. There is a settle, for being searched on.
        details: ["**Pegs:** Both gangs note which row strangers use."]
        props: {post: the pegs, cover: the settle}
        marks: [benches]
  - id: taproom
    name: Taproom
    entrance: false
    adjoins: [Porch]
    size: [large]
    suits: []
    drawn:
      - {mark: counter, at: far}
      - {mark: hearth, at: left}
      - {mark: table, at: near-left}
      - {mark: round-tables, count: 3}
    looks:
      - glance: The tables are being wiped between sittings, and the hearth is full of candle ends. The **slate** lies on the counter.
        details: ["**Slate:** Last night ends with a jug and two cups, to the victim, at eleven. They were for \"an old friend, who has something to tell me\"."]
        props: {surface: the counter, hearth: the hearth}
        marks: [counter, hearth, table]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom, Inn yard]
    suits: [eat]
    ways:
      - {to: yard, text: scullery door}
    drawn:
      - {mark: hearth, at: far}
      - {outline: small, at: far-left}
      - {mark: table, count: 1, name: cake, at: middle}
      - {name: bell, outline: spot, toward: taproom}
    looks:
      - glance: Two pots of the same stew hang over the hearth. The peace **cake** stands uncut on the table.
        details: ["**Cake:** Those who have eaten of one cake may not fight until next sunset, so both gangs have refused it. Crumbled into the stew, it would still count."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - id: yard
    name: Inn yard
    adjoins: [Taproom]
    suits: []
    ways:
      - {to: outside, kind: double-door, text: cart gate}
    drawn:
      - {mark: trough, name: chalk marks, at: left}
      - {name: pump, outline: round, size: 0.5, beside: trough}
      - {name: privy, outline: booth, at: far-left}
    tags: [outdoor, cart-door, paved]
    looks:
      - glance: Both gangs have padlocked the cart gate. There is a pump, and a trough with **chalk marks** low down on one end.
        details: ["**Chalk marks:** The name of <red>, sixty times, as a child might copy it. They are nothing like the writing that <grey> knows."]
        props: {water: the trough, post: the pump}
        marks: [well, trough]
  - id: stables
    name: Stables
    adjoins: [Inn yard]
    suits: []
    drawn:
      - {mark: stalls, count: 6, at: far}
      - {mark: hay, name: bundle, at: near-left}
    looks:
      - glance: The Reds lost the toss, and their bedrolls fill the stalls. A long **bundle** has been pushed under the hay, badly.
        details: ["**Bundle:** Six weapons, passed in by the window since the search. To keep it from the Greys, <red> will grant one favour."]
        props: {cover: the stalls}
        marks: [stalls, hay]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    drawn:
      - {mark: chairs, count: 1, name: sentry, toward: best}
    looks:
      - glance: A Grey **sentry** has a chair here, in sight of the stairs and every door, and has not slept.
        details: ["**Sentry:** Saw <grey> go into <table> at midnight, and so is saying nothing. Asked who else, says, Nobody, only messages. Never thinks of the Go-Between as a person."]
        props: {cover: the chair}
        marks: [chairs]
  - id: table
    name: Club room
    zone: The bedrooms
    depth:
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: long-table, name: treaty, at: middle}
      - {outline: small, at: far-left}
      - {mark: hearth, at: far}
      - {name: stain, outline: spot, beside: long-table}
    looks:
      - glance: Neither gang will let the other tidy this room. The **treaty** lies on the long table, with a jug and two cups.
        details: ["**Treaty:** It binds both gangs, if the leaders sign in each other's sight. It has a silver inkstand (<worth modest>), for which each paid half."]
        props: {surface: the table}
        marks: [long-table]
  - id: bedroom
    name: Guest room
    adjoins: [Bedroom passage]
    suits: []
    drawn:
      - {mark: bed, name: body, at: far}
      - {mark: wardrobe, at: left}
    looks:
      - glance: The victim's best coat hangs on the wardrobe, brushed for today. Two **rags** lie on a saucer.
        details: ["**Rags:** One red and one grey, with clean edges. Each gang says that its own colour was planted."]
        props: {surface: the bed, container: the wardrobe}
        marks: [bed, wardrobe]
  - id: best
    name: Best bedroom
    adjoins: [Bedroom passage]
    size: [medium, large]
    suits: []
    drawn:
      - {mark: great-bed, at: left}
      - {mark: hearth, name: glove, at: far}
      - {mark: armchairs, count: 3, at: right}
    looks:
      - glance: The Greys take turns at the four-poster, by age, and sit up in between. A **glove** has been half burnt in the hearth.
        details: ["**Glove:** A right hand's, and bloody from feeling for a pulse. The Reds would hang <grey> on it."]
        props: {surface: the bed, hearth: the fireplace}
        marks: [great-bed, hearth]
  - id: cellar
    name: Beer cellar
    adjoins: [Taproom]
    suits: [sleep]
    drawn:
      - {mark: cots, count: 8, at: walls}
      - {mark: barrels, at: middle}
      - {name: board, outline: panel, at: far}
      - {name: buckle, outline: spot, toward: lair}
    looks:
      - glance: The household have given up their rooms, and sleep among the barrels. A **board** lists the feud's dead, year by year, with what each still owes.
        details: ["**Board:** There were none in one winter. It was the winter when the Go-Between was ill, as any of <band> will say, and then wish unsaid."]
        props: {cover: the barrels}
        marks: [barrels]
  - id: arms
    name: Wine cellar
    zone: The cellars
    depth:
    adjoins: [Beer cellar]
    suits: []
    drawn:
      - {mark: shelves, name: weapons, count: 4, at: walls}
    looks:
      - glance: Both gangs' **weapons** fill the bottle racks, with their **pledges** of good behaviour.
        details:
          - "**Weapons:** Enough for sixty, and none thin enough for the wound. Without them the battle would be a brawl."
          - "**Pledges:** Two purses (<worth rich>), to go to whichever side is wronged."
        props: {shelving: the racks}
        marks: [shelves]
lair:
  name: Cellarman's room
  zone: The cellars
  adjoins: [Beer cellar]
  dead_end: true
  door: {text: door with two letter slots}
  size: [medium]
  drawn:
    - {mark: desk, name: desk, at: far}
    - {mark: bed, at: left}
  looks:
    - glance: This room is always kept for the Go-Between. It has a bed, and a **desk** with the ink on the left.
      details: ["**Desk:** It holds scissors with fluff in the hinge, a very clean paper knife, and this year's fees (<worth modest>). The writing on the blotter slopes backward. The desk's false bottom hides the letter case."]
      props: {surface: the desk}
      marks: [desk, bed]
layout:
  rooms:
    Porch: [12, 21, 4, 3]
    Taproom: [9, 14, 10, 7]
    Kitchen: [12, 9, 7, 5]
    Inn yard: [19, 12, 6, 9]
    Stables: [25, 12, 4, 9]
    Bedroom passage: [14, 14, 5, 3]
    Club room: [12, 9, 7, 5]
    Guest room: [14, 17, 5, 4]
    Best bedroom: [9, 14, 5, 7]
    Beer cellar: [9, 14, 7, 7]
    Wine cellar: [16, 16, 4, 5]
    Cellarman's room: [12, 10, 4, 4]
  doors: {Bedroom passage: [18, 15], Beer cellar: [9, 14], Kitchen: [16, 13], Inn yard: [19, 18], Club room: [16, 13]}
  captions:
    - {text: Greys' camp, at: [7, 11]}
    - {text: Reds' camp, at: [28, 9]}
works:
  - from: Kitchen
    to: Taproom
    by: ""
    cause: "**Dinner bell:** One stroke calls the Reds to <there>, and two the Greys."
    effect: "**Sittings:** They are rung from <there>. Ringing for both would bring the leaders face to face, with nobody having invited them."
  - from: Kitchen
    to: Club room
    by: dish lift
    joins: [small, small]
    cause: "**Dish lift:** It winds one thin person to <there>."
    effect: "**Dish lift:** From <there>. The Greys say that a Red came up by it."
lock:
  door: twice-sealed lattice door
  at: [sleep]
  found: under a pillow
people:
  - id: victim
    role: the peacemaker, now dead
    where: bedroom
    seen: "**<victim>** is laid out on the bed, in a clean shirt."
    text: Has one very thin wound, from in front, on the body's right side. The hands are unmarked, and the face is patient.
  - id: red
    where: stables
    at:
    seen: "**<red>** is pacing, with a black eye."
    text: Spent last night crouched by the trough in <yard>, learning to sign the treaty, and took a beating sooner than say so at the wake. Pleads weak eyes. Would own up only in private.
  - id: grey
    where: best
    at:
    seen: "**<grey>** sits very straight, with well-scrubbed hands."
    text: Was called to <table> at midnight by a note in the name of <red>, found the body, and ran. Cannot show the note without admitting that. It slopes backward and is smudged, like all the Reds' letters.
clues:
  - {tells: person, glance: "Two flags are gone from the **bunting**.", text: "**Bunting:** A red and a grey, snipped off together. They match the rags in <bedroom>, so neither was torn from a killer."}
  - {tells: truth, at: [table], glance: "A **stain** shows where the victim sat.", text: "**Stain:** The victim had poured for a guest, and never got up. The guest's cup has its handle turned to the left. Both leaders are right-handed."}
  - tells: weakness
    at: [stables]
    glance: A **letter** is stuck in the leader's hat.
    text: "**Letter:** The Greys' latest, and the only one not lent. <red> lets nobody see it, but has it by heart, as it was read out: \"Come and sign, pig, if you can hold a pen.\""
    handout: I shall be there on the day. I am sorry about your brother, and have often said so. I wish that I knew what I keep doing to offend you.
  - {tells: where, at: [cellar], glance: "A **brass buckle** has been kicked almost out of sight.", text: "**Brass buckle:** From the letter case. <band> found it this morning at the door of <lair>, and wish that they had not."}
rule:
  text: A wake has one candle for each year of the life. Whoever lights one may ask one question of anybody, who must answer. One who refuses, or is proved to have lied, may be beaten by anyone, truce or no truce.
  taught:
    glance: A box of **candles** is nearly empty.
    details: ["**Candles:** The last five have been kept for whoever comes from <widow>."]
  tested:
    at: [taproom]
    glance: An old **mourner** is nursing an unlit candle.
    details: ["**Mourner:** Lights it for strangers, and asks which side they suspect. Both gangs soon hear. Naming one makes an enemy of it, and refusing earns a beating. \"Neither\" earns a long look, and a nod at the cellar stairs."]
  usable: "**Candle:** The Go-Between must answer, and lies well. But asked what a message said, before both its sender and its receiver, the Go-Between must be caught out by one of them."
scenes:
  - at: [Snug]
    glance: A red **scarf** and a grey glove have been pushed out of sight together.
    details: ["**Scarf:** Two young lovers meet here. To keep it quiet, either will carry a message to their own leader, unaltered."]
  - at: [Coach shed]
    glance: Each gang's **peace gift** has been left here, marked REFUSED.
    details: ["**Peace gift:** Neither was ever offered. Both refusals are smudged, as by a left hand. Delivered, either gift wins a hearing with a leader."]
  - at: [Wash house]
    glance: A **handkerchief** has been rinsed here, and left to dry.
    details: ["**Handkerchief:** It wiped blood from something thin. One corner is inky."]
  - at: [Pantry]
    glance: The **stores** have been divided exactly in two.
    details: ["**Stores:** Each gang counts the other's. One ham moved across would fetch everybody here for ten minutes."]
  - at: [Ice house]
    glance: Two **wreaths** are keeping fresh here, one from each gang.
    details: ["**Wreaths:** The Reds' has no card, since the Go-Between was too busy to be asked."]
brings_band: true
band:
  at: taproom
  offers: the run of the house, and nothing that could be repeated
  seen: "**<leader>** is drying the same glass."
  talk: Suspects the Go-Between, who could tell both gangs what <band> say about them. Dares not speak, and would love to be made to, by a candle.
  fights: Keeps out of it, on behalf of both sides.
  alarm: A shout brings the Reds from <stables> and the Greys from <best> in two minutes. Each blames the other.
  orders:
  posts:
    watch:
      doing: patting down all comers, and apologising
      text: They send all blades down to <arms>, but pass sticks and stationery.
    sleep:
      doing: resting, after sitting up with the body
      text: They guard the weapons, and wake at any step but the Go-Between's.
    eat:
      who: [Old hand]
      doing: counting dumplings into each pot
      text: Was icing the cake here until one in the morning, and swears that the dish lift never moved. Is a Red's grandparent, so the Greys do not believe it.
  wandering: [carrying exactly equal helpings, steering a Red away from a Grey, hiding the good glasses, playing at funerals]
factions:
  - name: The Reds
    next_move: They look for a Grey who might confess.
    creature:
      doing: ["<count> **Reds** are trying the weight of some chair legs, just in case."]
      special: They take any dare, and will not discuss their leader's eyesight.
      wandering: 1d4+1 **Reds**, going exactly as far as they are allowed.
  - name: The Greys
    views: {The Reds: "Twenty years of letters, and every one an insult."}
    creature:
      special: They privately fear that their own leader did it, and never start a fight in front of a witness.
rumours:
  - {text: "The two leaders have never met.", truth: true}
  - {text: "<victim> borrowed both sides' old letters yesterday, and would eat no supper.", truth: true}
  - {text: "<grey> was seen running, with blood on one glove.", truth: true}
  - {text: "Every earlier peace failed over something in a letter.", truth: true}
  - {text: "<red> did it, and has no alibi for that reason.", truth: false}
  - {text: "<widow> did it, for the money.", truth: false}
countdown:
  - {when: After two hours, text: "The Go-Between carries a message to <red-room>. It says that the party are in the Greys' pay."}
  - {when: After five hours, text: "The Reds get a young Grey drunk in <red-room>, and obtain a false confession."}
  - {when: After nine hours, text: "The last sitting is cleared. The Go-Between takes fright, offers to mind the fire in <kitchen>, and burns the letters, weeping."}
  - {when: After twelve hours, text: "The truce ends. Both gangs rush <arms>, and the Reds storm <grey-room>."}
