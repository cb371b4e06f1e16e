name: The long weekend
about: A hostess stopped the clock on the last night of peace, and her party is running out of guests.
themes: [manor]
site: manor

creatures:
  - name: Threadbare footman
    plural: Threadbare footmen
    at: [Inner hall]
    number: 1d2+1
    level: 2
    attack: gloved fist
    look: Worn away to the livery by ten years of handing things.
    wants: ["everybody to be comfortable"]
    special: They relieve callers of coats, and of anything that ticks, by force if need be. Undoing the top button collapses one into laundry.
    doing:
      - <count> **threadbare footmen** are holding each other up, with great correctness.
      - <count> **threadbare footmen** offer the same three sandwiches.
    wandering: 1d2+1 **threadbare footmen**, listening at people's waistcoats.
  - name: Worn dancer
    plural: Worn dancers
    at: [Ballroom]
    number: 1d3+1
    level: 1
    attack: cold hand
    look: Guests for whom nobody cuts in, danced down to a kind of lace.
    wants: ["somebody to cut in"]
    special: They clutch at passers. A plea of a previous engagement is always honoured.
    doing:
      - <count> **worn dancers** swing close, holding out their hands.
      - <count> **worn dancers** drift past, asking the time.
    wandering: 1d3+1 **worn dancers**, blown off the floor by a draught, and still turning.
titles: [The Long Weekend, Carriages at Midnight, The Last Saturday]
tags: [family, art, food]
was: On the first Saturday of August 1914, Mrs Vane gave the best dance that anyone could remember.
wrong: A War Office telegram came for her son, and she knew what it would say. She understood what was coming for every young man in the room, and took the pendulum out of the clock.
now: It has been ten to midnight indoors ever since, and the waltz is wearing the dancers out. Mrs Vane, now <villain>, has callers cut in, to spare her nineteen young men. Outside it is 1924. The nineteen are on the war memorial, though they have yet to go.
hook: <guest> came out from town last week to see to the gas, and has been seen at an upper window, dancing. His family offers <worth 120> for a rescue. The clockmaker lends everybody a watch, and says to hide it, and to look for <goal>.
failure: The evening spreads. By autumn it has reached the village, where it is always about to be the last dance.
villain:
  name: The Hostess
  unique: true
  level: 6
  role: caster
  attack: fan
  moves: [fast]
  look: Mrs Vane, radiant in oyster satin, worn as thin as a soap bubble.
  wants: ["nobody to leave, ever"]
  special: Those whom she introduces to a partner make <save resist> or cut in. She cannot refuse a formal goodbye and thanks, and loses a round to each guest's first.
  doing:
    - "**The Hostess** comes forward with both hands out, delighted that you could come."
    - "**The Hostess** is not looking at the telegram."
goal:
  name: The pendulum
  value: <worth 30>
  text: It lies under the roses. Hung in its clock, in <cloaks>, it lets midnight strike. The guests get their coats, and go to what was waiting for them.
without: [Drawing room, Conservatory, Chapel, Servants' passage, Servants' hall, Butler's pantry, Wine cellar, Boiler room, Family vault, Study, Box room, Nursery, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: The gas is lit, and it is a warm August night. Nobody needs food or sleep. The same waltz is heard everywhere, always near its end. Whoever leaves without their own coat, by door or window, walks straight back in.
way_in: Ten years of brambles have grown through a line of waiting motors. A new touring car has been parked on top of a sign saying DANGER.
bounds: The windows are latched, and <lair> is shuttered. Broken glass brings the footmen, to take one's coat.
zones:
  The state rooms: Where guests are received, fed and rested.
  Behind the scenes: Nobody has been off duty for ten years.
  The family's rooms: {name: Upstairs, about: "The dance, still in full swing, and the rooms where the family avoids it."}
  The far end: {name: The quiet end, about: "Mrs Vane's boudoir. She can hear the band, and need not watch."}
routine:
  - A dancer can stop only when somebody cuts in, or puts them into their own coat. The guests of 1914 wear slowly, but callers last about a week. <villain> sits in <lair>, and comes into <dance> to introduce each new one.
  - Bunty Loame keeps her supplied, and so may keep her coat, and come and go. Her latest carload, the Gatecrashers, are waiting their turn in <supper>, and think it all a marvellous stunt.
  - The young men cut in for one another, and rest by turns in <billiards>. They have agreed to leave together or not at all, and think that worn callers are sent home to bed.
  - The Night Staff wash glasses in <scullery>, and put away the callers who have worn through.
rooms:
  - name: Receiving hall
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {name: punch bowl, mark: table, count: 1, at: right}
      - {name: cork, beside: punch bowl}
      - {mark: plants, count: 2, toward: hall}
    looks:
      - glance: The garlands are as fresh as on the night. A **punch bowl** stands on the hall table.
        details: ["**Punch bowl:** Callers' watches lie at the bottom, drowned. Three are gold (<worth modest>)."]
        props: {surface: the hall table}
        marks: [table]
  - id: cloaks
    name: Cloakroom
    zone: The state rooms
    adjoins: [Receiving hall]
    door: {text: cloakroom door}
    dead_end: true
    depth: near
    size: [small]
    tags: [windowless, bare]
    drawn:
      - {name: coats, mark: heap, at: middle, size: 2.2}
      - {name: clock, outline: small, at: far-right}
    looks:
      - glance: Everybody's **coats** have been posted in through a slot in the door. The hall **clock** has been put in here, in disgrace.
        details:
          - "**Coats:** Finding one takes ten minutes. Nineteen have turned khaki, and have holes in them. A caller leaves for today, and a guest for 1914."
          - "**Clock:** Its hands strain at ten to twelve, over an empty hook."
        props: {container: the clock case, cover: the coats}
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: The state rooms
    adjoins: [Receiving hall]
    door: {kind: arch, text: plaster arch}
    size: [medium]
    stairs: false
    drawn:
      - {name: soup, toward: gallery, trap: true}
      - {name: gas meter, outline: small, at: near}
      - {name: lavatory, outline: booth, at: near-left}
    looks:
      - glance: The gas **meter** stands open, with a bag of spanners by it.
        details: ["**Meter:** It has not moved since 1914. This is as far as <guest> got."]
        props: {surface: the meter}
        marks: [rug]
  - id: dance
    name: Ballroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Lantern gallery]
    door: {kind: double-door, text: pair of gilt doors}
    depth: deep
    size: [vast]
    drawn:
      - {name: band, mark: dais, at: left, size: 3}
      - {name: groove, outline: ring, at: middle, size: 4.2}
      - {mark: chairs, count: 8, at: far}
    looks:
      - glance: The couples have waltzed a groove in the floor. The **band** on the dais have played their fingers down to the second joint.
        details:
          - "**Band:** They pray for a request. A watch would let them break off for one, and then the waltz comes back."
        props: {perch: the bandstand, cover: the music stands}
        marks: [dais]
  - id: supper
    name: Supper room
    aka: [Dining room]
    zone: The state rooms
    adjoins: [Inner hall]
    door: {text: garlanded door}
    depth: middle
    size: [medium]
    drawn:
      - {name: swan, mark: long-table, at: middle}
      - {mark: round-tables, count: 2, at: right}
      - {mark: hearth, at: far}
    looks:
      - glance: An ice **swan** on the long table has had the same drip on its beak for ten years.
        details: ["**Swan:** A watch would turn it into twenty gallons of water."]
        props: {surface: the long table, small-things: the champagne glasses}
        marks: [long-table]
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium, large]
    ways:
      - {to: supper, text: serving door}
      - {to: gallery, text: back stairs, note: "The maids allow only a cap and apron, or the soufflé."}
      - {to: outside, text: back door}
    drawn:
      - {name: soufflé, mark: stove, at: far-right}
      - {mark: table, at: middle}
      - {name: bells, outline: panel, at: right}
      - {name: larder, outline: booth, at: near-left}
    looks:
      - glance: The cook stands at the stove, holding her breath over a **soufflé** that has long been about to fall.
        details: ["**Soufflé:** It is for the Hostess. No footman will jog whoever carries it, or search them."]
        props: {hearth: the stove, surface: the scrubbed table}
        marks: [stove, table]
  - id: scullery
    name: Scullery
    zone: Behind the scenes
    adjoins: [Kitchen]
    door: {text: scrubbed door}
    dead_end: true
    depth: middle
    size: [small, medium]
    drawn:
      - {mark: sink, at: far}
      - {name: callers, mark: shelves, count: 2, at: left}
    looks:
      - glance: The glasses at the sink have been washed as thin as bubbles. Worn-out **callers** are folded on the shelves, with the tea towels.
        details:
          - "**Callers:** Dozens, as fine as tissue, and past saving. The newer ones are all in fancy dress. One can still whisper, “Bunty said it would be fun.”"
        props: {shelving: the shelves, water: the sink, small-things: the glasses}
        marks: [sink, shelves]
  - id: gallery
    name: Lantern gallery
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    drawn:
      - {name: proposal, mark: sofa, at: far}
      - {mark: plants, count: 2, at: left}
    looks:
      - glance: Under paper lanterns, a curate kneels to a girl on a sofa, halfway through a **proposal**.
        details: ["**Proposal:** A watch would let him finish. She says yes, and gives the party her tiara (<worth rich>). Either would cut in for them."]
        props: {cover: the sofa}
        marks: [sofa]
  - id: billiards
    name: Billiard room
    zone: The state rooms
    floor: [ground]
    adjoins: [Inner hall]
    door: {text: oak door}
    dead_end: true
    size: [large]
    drawn:
      - {mark: billiards, at: middle}
      - {name: scoreboard, outline: panel, at: far}
      - {mark: hearth, at: left}
      - {mark: armchairs, count: 4, at: corners}
    looks:
      - glance: A few young men lie in armchairs, with their shoes off. One **ball** has been rolling down the billiard table since 1914.
        details: ["**Ball:** They bet on it, so as not to talk. A caller told them about the memorial. Of the nineteen, twelve would go, and seven would rather not, and are ashamed."]
        props: {surface: the billiard table}
        marks: [billiards, armchairs]
  - id: study
    name: Master bedroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Lantern gallery]
    door: {text: padded door}
    size: [small, medium]
    drawn:
      - {name: newspapers, mark: great-bed, at: far}
      - {mark: wardrobe, at: right}
      - {mark: armchairs, count: 1, at: near-left}
    looks:
      - glance: The four-poster is covered with callers' **newspapers**, brought up here to keep them from the guests.
        details: ["**Newspapers:** The casualty lists have been read to rags."]
        props: {surface: the bed}
        marks: [great-bed, armchairs]
  - id: boudoir
    name: Son's bedroom
    aka: [Guest bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Lantern gallery]
    door: {text: panelled door}
    dead_end: true
    size: [medium]
    drawn:
      - {name: uniform, mark: bed, at: far}
      - {mark: chest, beside: uniform}
      - {mark: hearth, at: left}
      - {mark: wardrobe, at: right}
    looks:
      - glance: A new **uniform** lies on the bed, in its tissue paper. A school trunk has been pulled out to take it.
        details: ["**Uniform:** Bertie's. The Hostess cannot bring herself to introduce its wearer. The revolver with it deals <blow serious>."]
        props: {surface: the bed}
        marks: [bed, chest]
lair:
  name: Sitting-out room
  zone: The far end
  floor: [upper, ground]
  adjoins: [Ballroom]
  size: [medium]
  door: {kind: curtain, text: curtained arch}
  ways:
    - {to: study, barred: true, text: private door, note: "She would open it to her husband, who has not knocked since 1914."}
  drawn:
    - {name: roses, mark: plants, count: 3, at: far}
    - {mark: sofa, at: left}
    - {name: telegram, outline: round, size: 0.6, beside: sofa}
  looks:
    - glance: Fairy lamps glow on a sofa, and on banks of **roses**. A **telegram** lies unopened on a little gilt table.
      details:
        - "**Roses:** Searching them takes three rounds, unless a watch has withered them."
        - "**Telegram:** It calls Bertie to his regiment. She had just begun on the flap, so it needs a watch to open it."
      props: {surface: the gilt table, cover: the roses}
      marks: [plants, table, sofa]
      hiding: [under the banked roses]
layout:
  rooms:
    Receiving hall: [15, 18, 6, 4]
    Cloakroom: [11, 18, 4, 4]
    Inner hall: [11, 14, 10, 4]
    Supper room: [21, 16, 5, 6]
    Kitchen: [21, 10, 5, 6]
    Scullery: [26, 10, 4, 4]
    Billiard room: [11, 10, 6, 4]
    Lantern gallery: [16, 14, 10, 3]
    Ballroom: [16, 17, 10, 5]
    Master bedroom: [11, 14, 5, 4]
    Sitting-out room: [11, 18, 5, 4]
    Son's bedroom: [11, 10, 6, 4]
  doors: {Lantern gallery: [18, 14], Ballroom: [21, 17], Inner hall: [18, 17], Billiard room: [15, 13], Scullery: [26, 11], Kitchen: [21, 15], Supper room: [21, 17], Son's bedroom: [16, 13], Sitting-out room: [15, 19], Master bedroom: [15, 16]}
works:
  - {from: Ballroom, to: Sitting-out room, by: "", cause: "**The King:** The national anthem would be heard in <there>.", effect: "**The music:** While the anthem plays in <there>, she must stand still, for three rounds."}
  - {from: Inner hall, to: Ballroom, by: "", cause: "**Gas cock:** It puts out the lights in <there>, and the footmen need ten minutes to relight them.", effect: "**Gas lamps:** While they are shut off from <there>, anybody can cross the floor unseen."}
lock:
  door: cloakroom door
  key: Cloakroom key
  text: His wife asked him to look after it.
  force: Forcing it needs <check force hard>, and brings the footmen.
  to: [cloaks]
  at: [study]
  found: in Mr Vane's waistcoat
traps:
  - name: Falling tray
    at: [Library, Laundry]
    tell: A **tray** of glasses hangs in the air.
    trigger: Brushing it with a watch that is going.
    effect: It lands, for <harm slight>, and a footman comes to see.
    bypass: Lift the glasses down, one at a time.
people:
  - {id: guest, name: Stanley Pugh, role: the gas man, where: dance, seen: "**<guest>** goes by in a Gas Company cap, beautifully.", text: "Has six hours left, and a yellow oilskin in <cloaks>. Says that a lady telephoned, about a too, too shaming smell of gas."}
  - {id: bertie, name: Bertie Vane, role: the son of the house, where: billiards, seen: "**Bertie Vane**, twenty, is chalking a cue.", text: "Would rather get it over, but his mother laughs it off. She would have to listen if he came in the uniform from <boudoir>, and he cannot face that alone."}
  - {id: father, name: Mr Vane, role: the host, where: study, seen: "**Mr Vane** sits with his face in his hand.", text: "Knows about the war, and lets her. Believes that callers go home after a week, and takes care not to ask. Gives up the key if shown one from <scullery>."}
  - {id: ringleader, name: Bunty Loame, role: leader of the Gatecrashers, where: supper, seen: "**<ringleader>**, in a pierrot mask and a motoring coat, finds everything too, too divine.", text: "Her brother is one of the nineteen, and she will fight to keep the clock stopped. He does not know her, masked. She would give up if he asked her to. Has a watch in her stocking."}
  - {id: maid, name: Ellen, role: head of the Night Staff, where: scullery, seen: "**Ellen** is counting napkins with her eyes shut.", text: "Was told that she could go up at midnight. Has seen brass among the roses in <lair>, but dares not touch anything of Madam's."}
factions:
  - name: The Gatecrashers
    creature:
      name: Gatecrasher
      plural: Gatecrashers
      number: 1d3+1
      level: 1
      attack: bottle
      look: Down from town, dressed as babies, and unlikely to be missed before October.
      special: They will do anything for a dare, and fear nothing until they have seen the scullery.
      doing:
        - <count> **gatecrashers** are trying to make the drip fall.
        - <count> **gatecrashers** are admiring how real it all looks.
      wandering: 1d3+1 **gatecrashers**, asking when it will be their turn to dance.
    leader: ringleader
    wants: the party to go on, with better music
    offers: a noisy diversion
    next_move: Bunty starts a game of pickpockets, and collects the party's watches.
    views: {The Night Staff: "Too sweet, and they never go off duty."}
    signs:
      - A cocktail glass has been left on the floor with a cigarette in it.
      - Someone has drawn a moustache on the wall, with no face.
      - Streamers of a modern colour lie over the older ones.
  - name: The Night Staff
    creature:
      name: Night maid
      plural: Night maids
      number: 1d3+1
      level: 1
      attack: tray
      look: Housemaids who have been on their feet for ten years, and can be seen through.
      special: They can carry anything anywhere, under a napkin.
      doing:
        - <count> **night maids** are drying glasses, and swaying.
        - <count> **night maids** are easing their shoes off, one foot at a time.
      wandering: 1d3+1 **night maids**, with more glasses.
    leader: maid
    wants: to clear away and go to bed
    offers: "a cap and apron, since staff are never introduced"
    next_move: They start stacking chairs in <dance>, pointedly.
    views: {The Gatecrashers: We have warned them. They said that we were priceless.}
    signs:
      - Dirty plates are stacked here, shoulder high.
      - A mop leans on the wall, worn down to the stick.
      - A tally of hours owed covers the plaster.
rule:
  text: People here can move and talk, but whatever was under way at ten to midnight cannot finish. It hangs, or goes round again. Hold a ticking watch from outside against such a thing, and it catches up. Each watch does this once, and stops.
  taught:
    at: [entrance]
    glance: A **cork** hangs in the air, above its bottle. A telegraph **boy** is twisting his cap.
    details: ["**Cork:** Near a watch, it quivers. Touched with one, it pops.", "**Boy:** Still waiting for a reply. He warns callers that the footmen take watches, and suggests a boot."]
  tested:
    at: [hall]
    glance: A tureen of boiling **soup** hangs in mid-spill over the foot of the stairs, where a maid tripped.
    details: ["**Soup:** Those going up must brush past it. A watch in a pocket brings it down, and stops: make <save dodge> or take <harm serious>. One in a boot is safe."]
  usable: "**A watch:** Pressed to her, it deals <harm serious>. Hearing the telegram read deals her <harm deadly>."
scenes:
  - at: [Library]
    glance: A colonel is halfway through saying that it will be over by **Christmas**.
    details: ["**Christmas:** He has not reached the word. If a watch lets him, he hears himself, and will go and hold off the footmen."]
  - at: [Boot room]
    glance: A **chauffeur** is halfway through a yawn.
    details: ["**Chauffeur:** He was told to bring the motor round at midnight. He has kept his coat on, but does not like to go without orders."]
  - at: [Laundry]
    glance: Worn-out **dance partners** have been pegged up, to be starched for another turn.
    details: ["**Dance partners:** One is the district nurse. She whispers that a formal goodbye stops the Hostess dead, but only once each."]
  - at: [Library, Laundry]
    glance: A **moth** hangs an inch from the gas.
    details: ["**Moth:** Bertie has moved it to safety many times. It is always back."]
  - at: [Bathroom]
    glance: A gatecrasher's **wristwatch** has been left by the soap.
    details: ["**Wristwatch:** Still ticking. The footmen have never seen one worn on the wrist, and took it for a bracelet."]
signs:
  faint: [A waltz is nearing its end somewhere. It does not get there., A cigarette on <surface> is burning and growing no shorter., It is a warm August night in here.]
  plain: [A dancing pump has been worn right through., <small-things> have been handled until they are as thin as eggshell., A glove on <surface> has been worn through at every finger.]
  strong: [Rose petals lie on the floor and have not bruised., The scent of roses is thick enough to lean on., "A woman laughs in <lair>, and says that nobody must think of going."]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **dance card** has been dropped, and trodden on.
    text: "**Dance card:** One name, and ten years of dittos. Its owner once got a rest, and called at <lair>."
    handout: "Said goodbye, and thank you for having me, and she stood like a post! Out by the front door, and found myself coming in by it. Tried six times. Must have coat."
  - tells: truth
    at: [billiards]
    glance: The **scoreboard** is full of names.
    text: "**Scoreboard:** A rota for the dance floor. The Hostess gives most of the callers to young Loame, who cannot think why. Shown <scullery>, all nineteen would vote to go."
  - tells: person
    at: [kitchen]
    glance: A **bell** marked MASTER has a cobweb on it.
    text: "**Bell:** The master has not rung since a maid tried to tell him something. The cook says that he has the key to <cloaks>."
  - tells: deadline
    at: [supper]
    glance: A box of **invitations** sits under a pair of driving gloves.
    text: "**Invitations:** One for every house in the village. Bunty is running out of friends."
rumours:
  - {text: You are safe so long as you eat nothing., truth: false}
  - {text: The band has played the same waltz since before the war., truth: true}
  - {text: Six of the men on the war memorial have been seen at the windows., truth: true}
  - {text: "The champagne keeps you young, and is worth <worth 100> a bottle.", truth: false}
  - {text: Mrs Vane was never known to be rude to a departing guest., truth: true}
  - {text: "A girl drives up there most months with a motor full of friends, and drives away alone.", truth: true}
countdown:
  - {when: After one hour, text: "The Hostess hears that there are new people, and sends the footmen to bring them to <dance>."}
  - {when: After three hours, text: "The first Gatecrasher is fetched from <supper>, and cuts in, shrieking with joy."}
  - {when: After six hours, text: "<guest> wears through, and is folded away in <scullery>."}
  - {when: After eight hours, text: "Bunty takes the invitations out by <entrance>. Wherever one is opened, it is ten to midnight."}
endings:
  - "**Let midnight strike.** The living walk out. Nineteen young men thank the party, and go to be killed ten years ago."
  - "**Fetch the coats.** The gas man and any who ask are got away. The dance goes on, and she will need replacements by Saturday."
  - "**Let Bertie say goodbye.** She hangs the pendulum herself, on condition that somebody takes his coat and his war. That person has a one in three chance of coming back, aged by four years."
