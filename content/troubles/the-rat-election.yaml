name: The rat election
about: The ward's charter does not say that voters must be human, and forty rats in a coat are standing for alderman.
themes: [city]
site: district
tone: wry

creatures:
  - name: Canvassing rat
    plural: Canvassing rats
    at: [Tenement, Paupers' ground]
    number: 2d4
    level: 0
    role: minion
    size: tiny
    attack: bite
    like: Rat
    look: Brushed, thin, and wearing rosettes.
    wants: [to count on the party's support]
    special: They bite nobody without first voting on it. Whatever they overhear reaches the Candidate in ten minutes.
    doing:
      - <count> **canvassing rats** are pushing a leaflet under a door.
      - <count> **canvassing rats** are returning a lost thimble, where it will be noticed.
    wandering: 2d4 **canvassing rats**, carrying an elderly voter.
  - name: Floating voter
    plural: Floating voters
    at: [Playhouse, Water stairs]
    number: 1d3+1
    level: 0
    role: bystander
    attack: tankard
    like: Commoner
    look: Householders, with string round their trouser legs.
    wants: [a better offer]
    special: Each has sold a vote already. For a drink, they will second anything.
    doing:
      - <count> **floating voters** are saying that at least the rat listens.
      - <count> **floating voters** are comparing bribes.
    wandering: 1d3+1 **floating voters**, watching where they tread.
titles: [The Honourable Member for Below, "Vote Early, Vote Often", A Plague on Both Houses]
tags: [law, wet, food]
was: The ward elects one alderman, who keeps the keys of the city's famine granary. By its charter, the vote belongs to every householder born in the ward.
wrong: A month ago a lawyer remarked, in a room with a hole in the skirting, that the charter does not say human. The city will not interfere, since the rich wards have charters too.
now: Ninety thousand rats have been registered by <villain>, who has promised them the granary. It is eight in the morning, and the poll opens at two.
hook: <agent>, election agent for the sitting alderman, offers <worth 250> for <goal>, hoping for a loophole. It went missing from the ward hall, rolled up, through a very small hole.
failure: The new alderman is sworn in, and finds the granary bare. Ninety thousand disappointed voters go to look in the larders, and the cats are tried in batches.
villain:
  name: The Candidate
  unique: true
  level: 6
  role: leader
  attack: many bites
  look: Forty rats with their tails knotted, in a good coat, with a warm handshake.
  wants: [the keys of the granary]
  special: Each wound drops a rat and changes its policies. It must answer any question put as from a voter, and the forty take a round to agree.
  doing:
    - "**The Candidate** is rehearsing a speech, in unison."
    - "**The Candidate** is shaking hands with itself, to keep in practice."
goal:
  name: The ward charter
  value: <worth 80>
  text: In the lining of its coat. It dare not nibble a word, since the winner must be sworn in on it, whole. The last clause, folded under, makes every voter liable for a tax of a loaf a week, with arrears. Read out at <hustings>, with the seal to sniff, it ends the rats' interest in politics.
throughout: Posters cover the ward at two heights. People carry on as usual, but shuffle their feet, and there is a steady rustle in the drains. No cat is at large.
way_in: Cartloads of other wards' cheese are going in, under guard.
zones:
  The high street: Where the election is fought in public.
  The trades: Where it is fought in private.
  The back courts: The rats' strongest street, and the granary that it is all about.
routine:
  - The rats cannot gnaw into the granary, so they must have its keys by law. To look respectable they have voted to steal nothing until the count, and are very hungry. They understand speech, but only <villain> can talk. It runs the campaign from <lair>.
  - The ward has never been so free of nibbling, and half of it is content. The rest have been canvassed. Rats know what is under every floor, and the Candidate has had a quiet word with each voter who made trouble. They have nothing on strangers.
  - Harming a voter is a crime. Poison was tried anyway, and they voted not to eat it.
without: [Carriers' yard, Bathhouse, Tannery, Burnt house, Pigeon loft, Watch house, Pawnshop, Gaming house, Hawker, Neighbour, Stray dog, Street pig, Cutpurse, Gutter rat, Cellar flap, Garrotte line, Loose scaffold, Dropped purse, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Link-boy's lantern, Folding ladder, Set of skeleton keys, Marked crown]
bounds: The ward is walled, and the constables watch the wall for ferrets. The drains are no wider than an arm. The roofs can be climbed (<check climb>), but there is a rat in every gutter, and the Candidate hears of it in ten minutes.
layout:
  rooms:
    gate: [44, 86, 11, 5]
    hustings: [38, 63, 23, 17]
    hall: [24, 68, 14, 10]
    tavern: [50, 52, 10, 11]
    fish: [61, 65, 16, 14]
    row: [41, 34, 5, 29]
    chambers: [34, 56, 7, 6]
    catchers: [28, 46, 13, 9]
    drains: [22, 29, 58, 5]
    Committee room: [26, 34, 9, 7]
    granary: [40, 16, 26, 13]
    yard: [66, 19, 9, 7]
  lines:
    - {kind: wall, through: [[26, 88], [13, 70], [13, 22], [28, 11], [86, 11], [86, 78], [76, 88], [26, 88]]}
    - {kind: lane, through: [fish, [69, 50], drains], name: Goose lane}
    - {kind: street, through: [drains, [99, 31]]}
rooms:
  - id: gate
    name: Gate
    entrance: true
    looks:
      - glance: Two **constables** from the city are searching visitors, beside a pile of confiscated ferrets.
        details: ["**Constables:** Sent to see fair play. They let in no poison and no beast of prey. Harming a voter brings six of them in five minutes, and a night in the city's cells. Bribery is customary."]
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - id: hustings
    name: Hustings
    aka: [Fountain]
    zone: The high street
    tags: [outdoor, centre]
    adjoins: [Gate]
    door: {kind: street, text: street under banners}
    looks:
      - glance: A **platform** has been put up, with one ordinary polling booth, and fifty that are four inches high.
        details: ["**Platform:** Whatever is said here is all over the drains in ten minutes, but the rats want proof. The agent read them a forged charter, and they sniffed the seal and left."]
        props: {perch: the platform, cover: the polling booth}
        marks: [square]
  - id: fish
    name: Fish stalls
    aka: [Market square]
    zone: The high street
    tags: [outdoor]
    adjoins: [Hustings]
    door: {kind: lane, text: gap in the barricade}
    looks:
      - glance: Fish is sold over a barricade of slabs. Behind it are all the ward's **cats**, in baskets, living on the guts.
        details: ["**Cats:** Banned from the streets until the count, as undue influence. One basket opened clears a place of rats for five minutes, and then the constables come."]
        props: {surface: a fish slab, container: the eel tub, water: the eel tub}
        marks: [market]
  - id: tavern
    name: Alderman's tavern
    aka: [Tavern]
    zone: The high street
    adjoins: [Hustings]
    dead_end: true
    looks:
      - glance: The beer is free, on the sitting member. So is a **cheese** the size of a cartwheel.
        details: ["**Cheese:** Callers get a wedge each, enough to carry one motion. The member has stood treat like this for three years, and the landlord wonders how, on an alderman's pay."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - id: row
    name: Poster row
    aka: [Shop row]
    zone: The trades
    adjoins: [Hustings]
    looks:
      - glance: The chandlers have left their candles out all month, and lost none. A **tailor** sits in a doorway, with bandaged fingers.
        details: ["**Tailor:** Made the Candidate's coat, and has since put a flat pocket in the lining, about a foot square. Warned it that one button holds the whole thing."]
        props: {post: the sign posts, small-things: the candles}
        marks: [street]
  - id: hall
    name: Ward hall
    aka: [Guildhall]
    zone: The high street
    adjoins: [Hustings]
    looks:
      - glance: The **clerk** is enrolling rats, under an empty **frame**.
        details:
          - "**Clerk:** Registers strangers as dead men, for <price 5>. Will not nominate a woman without the charter, or a lawyer's word."
          - "**Frame:** The charter hung here for two centuries, folded to fit. It vanished when the agent proposed unfolding it."
        props: {surface: the council table, shelving: the deed boxes}
        marks: [hall]
  - id: chambers
    name: Lawyer's chambers
    zone: The trades
    adjoins: [Poster row]
    dead_end: true
    looks:
      - glance: The **fee** is heaped to the window sill, in single lost coins.
        details: ["**Fee:** It is worth <worth 120>, weighs as much as a pony, and has been down a drain. The lawyer would give it to anybody who ends the retainer."]
        props: {shelving: the bookshelves, small-things: the coins}
        marks: [house]
  - id: catchers
    name: Catchers' hall
    zone: The trades
    adjoins: [Poster row]
    ways:
      - {to: Committee room, kind: lane, secret: true, text: back entry, note: The catchers fetch their retainer by it. It is behind the kennels.}
    looks:
      - glance: Muzzled terriers growl at their own masters. The Company's **great pipe** lies in a glass case, with a wax seal on each hole.
        details: ["**Great pipe:** Every rat within earshot follows it, for the ten minutes that a player's wind lasts. So does every child, which is why it was sealed. So, though they do not say why, does every catcher."]
        props: {surface: the glass case, post: the trap hooks}
        marks: [hall]
  - id: drains
    name: Corn street
    aka: [Alley]
    zone: The back courts
    adjoins: [Poster row]
    door: {kind: street, text: corner with very low posters}
    ways:
      - {to: fish, kind: lane, text: goose lane}
      - {to: outside, kind: street, barred: true, text: corn gate, note: The constables have sealed it until the count.}
    looks:
      - glance: The ward's drains meet here, below the granary. Each **grating** has been given a number and a knocker.
        details: ["**Grating:** This is what makes them householders. A knock brings one out, and it will raise a paw to second anything."]
        props: {water: the gutter, post: the drainpipe}
        marks: [street]
  - id: granary
    name: Famine granary
    zone: The back courts
    tags: [outdoor]
    adjoins: [Corn street]
    dead_end: true
    door: {kind: lane, text: granary steps}
    looks:
      - glance: The granary is locked, and sheathed in **tin**. Rats are queuing on its steps, in perfect order. Each has brought a very small sack.
        details: ["**Tin:** No rat has ever been inside, or in <yard> next door. The wheat is counted only when a new alderman takes the keys."]
        props: {perch: the sack hoist, surface: the steps}
        marks: [barn]
  - id: yard
    name: Alderman's shed
    aka: [Warehouse]
    zone: The back courts
    adjoins: [Corn street]
    looks:
      - glance: This shed leans on the granary, and is lined with tin too. A **cart** stands loaded with sealed casks, marked Vinegar.
        details: ["**Cart:** The last of the city's wheat (<worth rich>). The member has been selling it off for three years. Spilt in the street at two, it would be too much for the rats' manners, and keep them all from the poll."]
        props: {container: the casks, cover: the cart}
        marks: [barn]
lair:
  name: Committee room
  zone: The back courts
  adjoins: [Corn street]
  looks:
    - glance: In a bankrupt cheese shop, hundreds of **volunteers** are folding rosettes. A **map of the ward** has been gnawed into the counter.
      details:
        - "**Volunteers:** They show in any undecided voter who does not smell of cat. They will not join a fight until they have voted on it, which takes three rounds."
        - "**Map of the ward:** It shows what each household is hiding. Only <granary> and <yard> are blank."
      props: {surface: the counter, small-things: the rosettes}
      marks: [shop]
      hiding: [inside a cheese box]
works:
  - {from: Alderman's shed, to: Famine granary, by: "", cause: "**Hatch:** The member had it cut, to get at the wheat in <there>.", effect: "**Loading shutter:** It opens from within, by way of the hatch in <there>. Raising it shows the queue a bare floor, and the rats are open to other offers."}
  - {from: Fish stalls, to: Hustings, by: "", cause: "**Sluice:** It used to flush the day's guts through <there>, and fed half the rats in the ward. Peg has kept it shut for a month.", effect: "**Gutter:** Dry, and much sniffed. Flushed from <there>, it draws a vast crowd, which thinks well of whoever is on the platform."}
lock:
  door: high yard gate
  key: Agent's key
  text: Its label says Election Expenses.
  force: Forcing it takes ten minutes, with the whole queue watching.
  to: [yard]
  at: [agent]
  found: on <agent>'s watch chain
people:
  - {id: agent, role: the sitting member's agent, where: hustings, seen: "**<agent>** is doing the same sum again.", text: "Has four hundred votes, all paid for. Moved that the rats withdraw, with a ham attached, and was outbid by the granary. Would rather that the party did not go near that."}
  - {id: member, name: Josiah Crumb, role: "the sitting alderman, who is at dinner in the city", where: elsewhere}
  - {id: lawyer, role: the Candidate's lawyer, where: chambers, seen: "**<lawyer>** is sitting on the desk, with both feet in a drawer.", text: "Only meant it as an after-dinner point. Has since been shown the whole charter, and cannot betray a client. Would tell the clerk at <hall> that it does not say man, if asked by somebody who does not shout."}
  - {id: carter, role: the sitting member's carter, where: yard, seen: "**<carter>** is asleep on the load.", text: "Is paid to mind it until the queue has gone. Would drive it anywhere for <price 10>."}
  - {id: master, role: Master of the Catchers' Company, where: catchers, seen: "**<master>** is eating a candle end, and stops.", text: "Used to be paid by the tail, and needs rats to be neither beaten nor in charge. Has a cousin in the Candidate's left sleeve, who would second a motion or undo a button, for a share of the ward's cheese."}
  - {id: doyenne, name: Peg Gurnard, role: leader of the Market Women, where: fish, seen: "**Peg Gurnard** is buckling a helmet on a cat.", text: "Reckons that if the charter does not say human, it does not say man. Has no secrets, having shouted them all. Would offer the rats fish guts for life, but that cannot beat a full granary."}
factions:
  - name: The Catchers' Company
    creature:
      name: Catcher
      plural: Catchers
      number: 1d2+1
      level: 3
      role: skirmisher
      attack: bite
      like: Wererat
      look: Licensed rat-catchers, with an excellent record and a conflict of interest.
      special: They are wererats, and only silver does them full harm. A threat to tell the ward brings them to terms.
      doing:
        - <count> **catchers** are dividing two retainers, both for doing nothing.
        - <count> **catchers** are oiling traps, at arm's length.
      wandering: 1d2+1 **catchers**, with a different rosette on each lapel.
    leader: master
    wants: things back as they were
    offers: an introduction to the Candidate
    next_move: They sell each side whatever the party have found out.
    views: {The Market Women: "They shout so, and their cats know what we are."}
    signs:
      - A trap has been set here with the spring taken out.
      - Both parties' posters are up, in the same paste.
      - A sash hangs on a nail, with a hole cut low in the back.
  - name: The Market Women
    creature:
      name: Market woman
      plural: Market women
      number: 1d4+1
      level: 2
      attack: gutting knife
      look: Householders, born in the ward, and never yet put on the roll.
      special: Whoever they abuse makes <save resist> or retreats. Whoever gives as good back is adopted.
      doing:
        - <count> **market women** are taking the clerk's character apart, from the head down.
        - <count> **market women** are sharpening knives in time to a hymn.
      wandering: 1d4+1 **market women**, looking for a cat that is not accounted for.
    leader: doyenne
    wants: "votes for themselves, before rats"
    offers: "a mob, at ten minutes' notice"
    next_move: They go and shout at the clerk again.
    views: {The Catchers' Company: Never trust a man who washes his whiskers.}
    signs:
      - A price for tails has been crossed out by order, and chalked in again.
      - A slogan has been written in fish scales.
      - A saucer of milk has been put out, as a political statement.
rule:
  text: The rats have taken to democracy. Any crowd of them will stop to vote on a motion that is proposed and seconded, and will abide by it. They tend to vote for whichever side promises more food.
  taught:
    at: [entrance]
    glance: A **housewife** is addressing nine rats, with a crust in her hand.
    details: ["**Housewife:** She moves that they sweep her chimney, and wants a seconder. It is a small crust, but is carried five to four. The whole ward gets its odd jobs done this way."]
  tested:
    at: [drains]
    glance: A **rally** covers the ground like a carpet, squeaking in time.
    details: ["**Rally:** Treading on a voter carries a motion to eat the treader (<harm serious>). A motion to form an aisle passes, if something to eat is attached."]
  usable: "**No confidence:** The forty must vote on it, if it is seconded. It gets ten votes, five more for each wound, five for cheese, and ten for the truth about the granary. At twenty-one, the coat goes two ways."
scenes:
  - at: [Printer's shop]
    glance: The printer is cutting **ballot papers** the size of a fingernail.
    details: ["**Ballot papers:** Ninety thousand, due at <hustings> for the poll. Printed on rice paper, few would reach the box."]
  - at: [Temple]
    glance: The sexton is entering rats in the **register of births**, with cramp.
    details: ["**Register of births:** A third of them came by ship, and were sworn to by <lawyer>. That is perjury, and would loosen the lawyer's tongue."]
  - at: [Apothecary]
    glance: The apothecary has put the **ratsbane** under the counter.
    details: ["**Ratsbane:** <agent> has ordered another hundredweight, for the well, if the count goes badly. The apothecary would like to be stopped."]
  - at: [Playhouse]
    glance: The leading actor is coaching a pair of **gloves** in gesture.
    details: ["**Gloves:** Four rats in each, the Candidate's spare hands. They resent being left off the ticket, and would second anything."]
  - at: [Tenement]
    glance: A lodger is reading a **leaflet** aloud to the skirting board.
    details: ["**Leaflet:** The rats pay him in lost buttons. They trust his voice, and he would read them anything with the right seal on."]
  - at: [Water stairs]
    glance: A string of foreign **rats** is being met with rosettes.
    details: ["**Rats:** Just off a barge, and being given addresses. Shown to the clerk, they would put off the poll for two hours."]
  - at: [Paupers' ground]
    glance: The ward's **mice** are holding a very small protest.
    details: ["**Mice:** They were left off the roll as lodgers. For a promise of the vote, they will carry any message into <lair>."]
signs:
  faint: [A poster has been pasted up at ankle height., <small-things> have been canvassed. Each has a tooth mark., A baby here has been kissed by something with whiskers.]
  plain: [Tiny footprints cross <ground> four abreast towards <lair>., A hole under <cover> has been given a house number., Bunting has been made from a cat's bed.]
  strong: [Thin cheering comes from <lair>., A pair of stuffed gloves has been hung on <post> to air., Every crack is lined with eyes. They seem to be counting.]
clues:
  - tells: weakness
    at: [entrance]
    glance: An election **leaflet** is stuck up at ankle height.
    text: "**Leaflet:** The undecided are asked to call at <lair>."
    handout: NEIGHBOURS! Who was here first? Who does the real work of eating this city? A vote for the Candidate is a vote for GRAIN. All this at NO COST TO YOU. The Candidate will answer any voter's question.
  - tells: person
    at: [fish]
    glance: A thin **goose** is for sale.
    text: "**Goose:** Geese used to fatten on what the carts spilt at <granary>. Nothing has been spilt for three years, though casks of vinegar leave by night."
  - tells: bargain
    at: [chambers]
    glance: A **sum** has been chalked on the wall, and half rubbed out.
    text: "**Sum:** A loaf a week, times ninety thousand, and then ARREARS? The lawyer says that it is nothing, and has packed a bag."
  - tells: truth
    at: [granary]
    glance: A child is bouncing a **ball** off the wall.
    text: "**Ball:** The wall booms like a drum, which is why children like it. It used to go thud. The rats are too young to remember that, and think it a rich sound."
rumours:
  - {text: The sitting member is a rat too., truth: false}
  - {text: "The new candidate never takes its coat off, and has begun to crackle.", truth: true}
  - {text: No rat has bitten a baby for a month; they have been kissing them., truth: true}
  - {text: "A piper is on his way, and will pay well for an advance list of addresses.", truth: false}
  - {text: There is more to the charter than was ever on show., truth: true}
  - {text: The rat-catchers are on both payrolls., truth: true}
countdown:
  - {when: At ten, text: "A generation comes of age. Four thousand names are added to the roll at <hall>."}
  - {when: At noon, text: "The Candidate speaks for an hour at <hustings>. It gets a warrant, and the constables take the cats from <fish> into custody."}
  - {when: At two, text: "The poll opens at <hustings>, and nominations close. The queue is a foot deep."}
  - {when: At eight tonight, text: "The result is read, and the keys are carried to <granary> on a cushion, by four hundred bearers."}
endings:
  - "**Read out the last clause.** The rats withdraw. So do most of the humans, to the agent's horror, and the sitting member is returned with eleven votes. The granary stays shut."
  - "**Show the granary, and put up Peg Gurnard.** She wins on the rat vote, and the member runs. The agent does not pay, and the ward smells of fish guts for ever."
  - "**Let it win, and keep the secret of the clause.** The party own an alderman. It must refill the granary or be eaten, and proves a gifted administrator. Its voters double every year."
