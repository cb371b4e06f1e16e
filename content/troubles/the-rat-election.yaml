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
    look: Brushed, and wearing rosettes.
    wants: [to count on the party's support]
    special: They bite nobody who might have a vote. Whatever they overhear reaches the Candidate in ten minutes.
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
    special: Each has sold a vote already. For a drink, they will sign anybody's nomination too.
    doing:
      - <count> **floating voters** are saying that at least the rat listens.
      - <count> **floating voters** are comparing bribes.
    wandering: 1d3+1 **floating voters**, watching where they tread.
titles: [The Honourable Member for Below, "Vote Early, Vote Often", A Plague on Both Houses]
tags: [law, wet, food]
was: Chandlers Without elects one alderman, and the vote belongs to every householder born in the ward.
wrong: A lawyer has noticed that the charter does not say human.
now: Ninety thousand rats have been registered by <villain>, who wants the seat, and with it the keys of the city granary. The poll opens in six hours.
hook: <agent>, election agent for the sitting alderman, offers <worth 250> for <goal>, hoping for a loophole. It went missing from the ward hall, through a very small hole.
failure: The new alderman is sworn in at once. The granary is empty by spring, and the cats are tried in batches.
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
  text: Kept under the cheese boxes. The last clause, folded under, says that all voters are liable for tax, with arrears. Read out to the rats, it ends their interest in politics.
throughout: Posters cover the ward at two heights. People carry on as usual, but shuffle their feet, and there is a steady rustle in the drains. No cat is at large.
way_in: The streets of the next ward are hung with bills for the sitting member. From the gate on, they have been nibbled.
zones:
  The high street: Where the election is fought in public.
  The trades: Where it is fought in private.
  The back courts: The rats' strongest streets, and the grain that it is all about.
routine:
  - The rats are on their best behaviour until the count, and live on scraps. They cannot gnaw into the granary, so they must have its keys by law.
  - <villain> runs the campaign from <lair>. It dare not eat <goal>, which is its only title to stand.
  - The Catchers are paid by both sides to do nothing. The Market Women guard the cats at <fish>, since the Watch arrests whoever harms a voter.
without: [Carriers' yard, Bathhouse, Tannery, Burnt house, Pigeon loft, Set of skeleton keys, Cellar flap, Loose scaffold, Gutter rat, Stray dog, Neighbour, Alderman's chain, Rent book, Bolt of silk, Signed pardon, Marked crown, Hawker, Cutpurse, Garrotte line, Dropped purse, Link-boy's lantern, Folding ladder, Watch house, Pawnshop, Gaming house]
rooms:
  - name: Gate
    entrance: true
    looks:
      - glance: The toll-keeper is stamping the papers of a line of rats, under a **proclamation**.
        details: ["**Proclamation:** Harming a voter means a night in the cells. Cheese counts as bribery, if more than an ounce is carried in the street. Candidates are exempt."]
        props: {perch: the gate tower, cover: the toll booth}
        marks: [gatehouse]
  - id: hustings
    name: Hustings
    aka: [Fountain]
    depth: near
    tags: [outdoor, centre]
    adjoins: [Gate]
    door: {kind: street, text: street under banners}
    looks:
      - glance: A **platform** has been put up between two polling booths, one of them four inches high. The **roll** is chained to it, in sixty volumes.
        details:
          - "**Platform:** Whatever is said here is all over the drains in ten minutes. Nominations are open until the poll, for ten signatures and <price 20>."
          - "**Roll:** The dead have not been struck off. A name can be borrowed, and with it a voter's rights."
        props: {perch: the platform, cover: the polling booth}
        marks: [square]
  - id: fish
    name: Fish stalls
    aka: [Market square]
    depth: near
    tags: [outdoor]
    adjoins: [Hustings, Gate]
    door: {kind: lane, text: lane slippery with scales}
    looks:
      - glance: Slabs have been upended into a stockade. Inside are all the ward's **cats**, in baskets.
        details: ["**Cats:** Banned from the streets until the count, as undue influence. One basket opened clears a street of rats, and gets the opener arrested."]
        props: {surface: a fish slab, container: the eel tub, water: the eel tub}
        marks: [market, stalls]
  - name: Alderman's tavern
    aka: [Tavern]
    adjoins: [Hustings, Gate]
    looks:
      - glance: The beer is free, on the sitting member. So is a **cheese** the size of a cartwheel.
        details: ["**Cheese:** It cuts into ten bribes. The landlord wonders where the member finds the money, on an alderman's pay."]
        props: {surface: the tables, hearth: the hearth}
        marks: [inn]
  - name: Poster row
    aka: [Shop row]
    adjoins: [Hustings, Fish stalls]
    looks:
      - glance: The chandlers' shops are papered with bills, and their stock hangs out of reach. A **tailor** sits in a doorway, with bandaged fingers.
        details: ["**Tailor:** Made the Candidate's coat, and has a spare. It would hold a small person and a cat."]
        props: {post: the sign posts, small-things: the candles}
        marks: [street]
  - name: Ward hall
    aka: [Guildhall]
    adjoins: [Poster row, Hustings]
    looks:
      - glance: The clerk is staring at an empty **frame**, with a very small hole in its back.
        details: ["**Frame:** It held the charter, folded to fit, for two centuries. Nobody here has seen the bottom, and the clerk can only enforce what is read out from the original."]
        props: {surface: the council table, shelving: the deed boxes}
        marks: [hall, banner]
  - id: chambers
    name: Lawyer's chambers
    zone: The trades
    adjoins: [Poster row, Hustings]
    dead_end: true
    looks:
      - glance: The **fee** is heaped to the window sill, in single lost coins. The clients have sampled every book but the **law reports**.
        details:
          - "**Fee:** It is worth <worth 120>, weighs as much as a pony, and has been down a drain."
          - "**Law reports:** A marked case holds that a candidate must be one person. It would be enough to get the coat off in public."
        props: {shelving: the bookshelves, small-things: the coins}
        marks: [house]
  - id: catchers
    name: Catchers' hall
    zone: The trades
    adjoins: [Poster row, Hustings]
    dead_end: true
    looks:
      - glance: Muzzled terriers doze under a ceiling of unused traps. The Company's **great pipe** lies in a glass case, with a wax seal on each hole.
        details: ["**Great pipe:** Every rat within earshot follows it, for as long as it is played. So does every child, and so, though they do not say why, does every catcher."]
        props: {surface: the glass case, post: the trap hooks}
        marks: [hall]
  - id: drains
    name: Drain alley
    aka: [Alley]
    adjoins: [Poster row, Hustings]
    looks:
      - glance: The ward's drains, none wider than an arm, meet here. Each **grating** has been given a door knocker.
        details: ["**Grating:** Each is an address. A knock brings out a householder, who is entitled to second any motion."]
        props: {water: the gutter, post: the drainpipe}
        marks: [alley]
  - id: granary
    name: Granary steps
    depth: deep
    zone: The back courts
    tags: [outdoor]
    purpose: hub
    adjoins: [Drain alley, Poster row]
    door: {kind: street, text: rutted cart street}
    looks:
      - glance: Rats are queuing, in perfect order, before a granary sheathed in **tin**. Each has brought a very small sack.
        details: ["**Tin:** It has never been gnawed through. A knock shows that the granary is half empty already. Fresh cart tracks lead from it to <yard>."]
        props: {perch: the sack hoist, surface: the steps}
        marks: [barn]
  - id: yard
    name: Alderman's yard
    aka: [Warehouse]
    adjoins: [Granary steps, Drain alley]
    looks:
      - glance: Two **carts** stand loaded, in a shed lined with tin. A **tally** is chalked on the wall.
        details:
          - "**Carts:** City wheat, worth <worth rich>. Tipped out all at once, it would be too much for the rats' manners, and keep every rat from the poll."
          - "**Tally:** The sitting member has sold half the granary, and means to blame the rats."
        props: {container: the carts, cover: the carts}
        marks: [barn, wagon]
lair:
  name: Committee room
  adjoins: [Drain alley, Granary steps]
  dead_end: true
  door: {kind: lane, text: lane of tiny bunting}
  looks:
    - glance: In a bankrupt cheese shop, tiny **rosettes** lie in drifts around a platform of empty boxes. A **map of the ward** has been gnawed into a plank.
      details:
        - "**Rosettes:** A wearer is taken for a canvasser, and is not attacked until they speak."
        - "**Map of the ward:** It shows every run and hole, and what each household is hiding."
      props: {surface: the platform, small-things: the rosettes}
      marks: [shop]
      hiding: [inside a hollow cheese]
works:
  - {from: Hustings, to: Committee room, cause: "**Crier's bell:** Ringing it calls a debate. The Candidate must come from <there> within ten minutes, or forfeit.", effect: "**Engagement book:** When a debate is called at <there>, the Candidate is gone for half an hour, and leaves six canvassing rats on guard."}
lock:
  door: gate in a tin-sheathed fence
  key: Agent's key
  text: Its label says Election Expenses.
  force: Peeling back the tin takes ten minutes, and lets in the rats.
  to: [yard]
  at: [agent]
  found: on <agent>'s watch chain
traps:
  - name: Man trap
    at: [Granary steps]
    tell: A **pork pie** sits on a board the size of a door.
    trigger: Lifting it. The Catchers built it for the rats, who have not yet voted to use it or take it away.
    effect: Failing <save dodge>, the taker is pinned by the bar, for <harm serious>.
    bypass: Spring it with a pole.
people:
  - {id: agent, role: the sitting member's agent, where: hustings, seen: "**<agent>** is doing the same sum again.", text: "Has four hundred votes, all paid for. Would rather that the party did not go near <granary>, and offers no reason."}
  - {id: member, role: "the sitting alderman, who is at dinner", where: elsewhere}
  - {id: lawyer, role: the Candidate's lawyer, where: chambers, seen: "**<lawyer>** is sitting on the desk, with both trouser legs tied at the ankle.", text: "Only meant it as an after-dinner point. Cannot betray a client, but will leave a book open and look out of the window."}
  - {id: carter, role: the sitting member's carter, where: yard, seen: "**<carter>** is stencilling BALLOT BOXES on the tarpaulins.", text: "Is to drive out during the count, when every rat is watching it. Has not been paid since the campaign began. Would drive the load to <hustings> for <price 10>."}
  - {id: master, role: Master of the Catchers' Company, where: catchers, seen: "**<master>** is eating a candle end, and stops.", text: "Needs rats to be neither beaten nor in charge. A wererat, like all the Company. Has a cousin on the rat side in the Candidate's left sleeve, who would undo a button for a price."}
  - {id: doyenne, name: Peg Gurnard, role: leader of the Market Women, where: fish, seen: "**Peg Gurnard** is buckling a helmet on a cat.", text: "Reckons that if the charter does not say human, it does not say man. Would stand, if somebody put up the deposit, and has thought of offering the rats the fish guts."}
factions:
  - name: The Catchers' Company
    creature: Wererat
    leader: master
    wants: "a close result, and a recount"
    offers: a way into any committee
    next_move: They tell each side that the party are working for the other.
    views: {The Market Women: "They shout so, and they know what we are."}
    signs:
      - A trap has been set here with the spring taken out.
      - Both parties' posters are up, in the same paste.
      - A sash hangs on a nail, with a hole cut low in the back.
  - name: The Market Women
    creature: Fishwife
    leader: doyenne
    wants: "votes for themselves, before rats"
    offers: "a mob, at ten minutes' notice"
    next_move: They march on <hustings>, with the baskets.
    views: {The Catchers' Company: Never trust a man who washes his whiskers.}
    signs:
      - A price for tails has been crossed out by order, and chalked in again.
      - A slogan has been written in fish scales.
      - A saucer of milk has been put out, as a political statement.
rule:
  text: The rats have taken to democracy. Any crowd of them will stop to vote on a motion that is proposed and seconded, and will abide by it. They vote for food.
  taught:
    at: [entrance]
    glance: Nine **rats** sit round a crust, with paws raised.
    details: ["**Rats:** Five to four for eating it now. They look to the party for any other business, and will carry a message if it is moved properly."]
  tested:
    at: [drains]
    glance: A **rally** covers the ground like a carpet, squeaking in time.
    details: ["**Rally:** Treading on a voter carries a motion to eat the treader (<harm serious>). A motion to form an aisle passes, if something to eat is attached. The neighbours carry crusts."]
  usable: "**No confidence:** The forty must vote on it, if it is seconded. It gets ten votes, and five more for each wound or cheese. At twenty-one, the coat goes two ways."
scenes:
  - at: [Printer's shop]
    glance: The printer is cutting **ballot papers** the size of a fingernail.
    details: ["**Ballot papers:** Ninety thousand, due at <hustings> for the poll. Printed on rice paper, few would reach the box."]
  - at: [Temple]
    glance: The sexton is entering rats in the **register of births**, with cramp.
    details: ["**Register of births:** A third of them came by ship, and were sworn to by <lawyer>. That is perjury, and would loosen the lawyer's tongue."]
  - at: [Apothecary]
    glance: The apothecary has put the **ratsbane** under the counter.
    details: ["**Ratsbane:** <agent> has ordered a hundredweight, for the well, if the count goes badly. The apothecary would like to be stopped."]
  - at: [Playhouse]
    glance: The leading actor is coaching a pair of **gloves** in gesture.
    details: ["**Gloves:** Four rats in each, the Candidate's spare hands. They resent being left off the ticket, and would second anything."]
  - at: [Tenement]
    glance: A lodger is reading a **leaflet** aloud to the skirting board.
    details: ["**Leaflet:** Few rats can read. They will believe any clause that is read out from something with a seal on."]
  - at: [Water stairs]
    glance: A string of foreign **rats** is being met with rosettes.
    details: ["**Rats:** Just off a barge, and being taught to say that they were born here. Shown to the clerk, they would put off the poll for two hours."]
  - at: [Paupers' ground]
    glance: The ward's **mice** are holding a very small protest.
    details: ["**Mice:** They were left off the roll as lodgers. For a promise of the vote, they will fetch anything light out of <lair>."]
signs:
  faint: [A poster has been pasted up at ankle height., <small-things> have been canvassed. Each has a tooth mark., A baby here has been kissed by something with whiskers.]
  plain: [Tiny footprints cross <ground> four abreast towards <lair>., A hole under <cover> has been given a house number., Bunting has been made from a cat's bed.]
  strong: [Thin cheering comes from <lair>., A pair of stuffed gloves has been hung on <post> to air., Every crack is lined with eyes. They seem to be counting.]
clues:
  - tells: weakness
    at: [entrance]
    glance: An election **leaflet** the size of a stamp is stuck to the wall.
    text: "**Leaflet:** Volunteers are asked to report to <lair>."
    handout: NEIGHBOURS! Who was here first? Who does the real work of eating this city? A vote for the Candidate is a vote for GRAIN. All this at NO COST TO YOU. The Candidate will answer any voter's question.
  - tells: person
    at: [fish]
    glance: A **tailor's bill** is wrapped round a herring.
    text: "**Tailor's bill:** “Forty fittings. One button holds the whole thing, as warned.” It is made out to <lawyer>, at <chambers>."
  - tells: bargain
    at: [chambers]
    glance: A draft of a **lawyer's letter** has been left face up, rather carefully.
    text: "**Lawyer's letter:** It is addressed to the Candidate, who would give a good deal to keep it quiet."
    handout: Sirs, my opinion stands, but I beg you to keep the bottom of the charter folded. Should your supporters learn what else comes with the franchise, at fourpence a head, I could not answer for your safety.
  - tells: truth
    at: [granary]
    glance: A **sack** of wheat lies in the road.
    text: "**Sack:** It fell off a cart, and the rats are pointedly not touching it. It has the city's seal, and a private buyer's label in the sitting member's hand."
rumours:
  - {text: The sitting member is a rat too., truth: false}
  - {text: "The new candidate never takes his coat off, and it moves.", truth: true}
  - {text: No rat has bitten a baby for a month; they have been kissing them., truth: true}
  - {text: "A piper is on his way, and will pay well for an advance list of addresses.", truth: false}
  - {text: There is more to the charter than anyone has read., truth: true}
  - {text: The rat-catchers are on both payrolls., truth: true}
countdown:
  - {when: After two hours, text: "A generation comes of age. Four thousand names are added to the roll at <hustings>."}
  - {when: After four hours, text: "The rats get a warrant. The Watch breaks the stockade at <fish>, and takes the cats into custody."}
  - {when: After six hours, text: "The poll opens at <hustings>, and nominations close. The queue is a foot deep."}
  - {when: After ten hours, text: "The result is read, and the keys are carried to <granary> on a cushion, by four hundred bearers."}
endings:
  - "**Read out the last clause.** The rats withdraw. So do most of the humans, to the agent's horror, and the sitting member is returned with eleven votes."
  - "**Put up Peg Gurnard.** She wins on the rat vote, and opens the granary's books. The agent does not pay, and the ward smells of fish guts for ever."
  - "**Let it win, and keep the charter.** The party own an alderman. It wants a tenth of the grain, which is less than the last one took, and its voters double every year."
