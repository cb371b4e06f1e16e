name: The long weekend
about: A hostess stopped the clock on the last night of peace, and her party is running out of guests.
themes: [manor]
site: manor

creatures:
  - name: Threadbare footman
    plural: Threadbare footmen
    at: [Lantern gallery, Billiard room]
    number: 1d2+1
    level: 2
    attack: gloved fist
    look: Worn away to the livery by ten years of handing things.
    wants: ["nobody to go just yet"]
    special: They steer anyone who makes for the way out back towards the music. Undoing the top button collapses one into laundry, which can be worn.
    doing:
      - <count> **threadbare footmen** are holding each other up, with great correctness.
      - <count> **threadbare footmen** offer the same three sandwiches.
    wandering: 1d2+1 **threadbare footmen**, saying that the motors have not come round.
  - name: Worn dancer
    plural: Worn dancers
    at: [Library, Laundry]
    number: 1d3+1
    level: 1
    attack: cold hand
    look: Guests of 1914, danced down to a kind of lace.
    wants: ["somebody to take their place"]
    special: Whoever accepts a dance is waltzed to the ballroom, and left there. A plea of a previous engagement is always honoured.
    doing:
      - <count> **worn dancers** have drifted out of the waltz, and are still turning.
      - <count> **worn dancers** hang over a chair back, asking the time.
    wandering: 1d3+1 **worn dancers**, blown along by a draught, looking for partners.
titles: [The Long Weekend, Carriages at Midnight, The Last Saturday]
tags: [family, art, food]
was: On the first Saturday of August 1914, Mrs Vane gave the best party that anyone could remember.
wrong: She saw a War Office telegram arrive, and did not need to open it. She understood what was coming for every young man in the room, and took the pendulum out of the clock.
now: It has been ten to midnight indoors ever since. Outside it is 1924, and nineteen of the men are on the war memorial, though they have yet to go. Mrs Vane is now <villain>, and wants fresh guests as the old ones wear through.
hook: <guest> went in last week to read the meter, and has been seen through a window, dancing. The family offers <worth 120> for a rescue, and the village clockmaker says to look for <goal>.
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
  special: Those whom she introduces to a partner make <save resist> or dance, for <harm trifling> a round. She cannot refuse a formal goodbye and thanks, and loses a round to each guest's first.
  doing:
    - "**The Hostess** comes forward with both hands out, delighted that you could come."
    - "**The Hostess** is rouging the cheeks of a guest who has worn right through."
goal:
  name: The pendulum
  value: <worth 30>
  text: It lies under the roses. Hung in any clock in the house, it lets midnight strike. The guests get their coats and go to what was waiting for them.
without: [Drawing room, Conservatory, Chapel, Servants' passage, Servants' hall, Butler's pantry, Wine cellar, Boiler room, Family vault, Nursery, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: Every lamp is lit, and the windows show a warm August night, whatever it is outside. The same waltz is heard in every room, always near its end.
way_in: Ten years of brambles have grown through a line of waiting motors.
zones:
  The state rooms: The party, still in full swing.
  Behind the scenes: Nobody has been off duty for ten years.
  The family's rooms: Where the Vanes dressed for the evening, and where couples go to be alone.
  The far end: Mrs Vane's retreat, a long way from the clock.
routine:
  - <villain> sits with the telegram in <lair>, and looks in on <dance> for five minutes in every hour of the party's visit. The footmen press callers to stay, and those whom she introduces must dance.
  - "Dancing wears people thin: the guests of 1914 in years, and later callers in about a week. The Gatecrashers have lasted by keeping to <supper>, where the drink is, and never getting introduced."
  - The Night Staff carry glasses to <scullery>, and fresh ones back. They know where the pendulum is, but are not allowed to touch the flowers.
rooms:
  - name: Receiving hall
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: A red **carpet** is worn to the threads going in, and like new going out.
        details: ["**Carpet:** It creeps inward, so that reaching the door takes three rounds. Rolled up, it does not."]
        props: {surface: the hall table}
        marks: [rug, table]
  - id: cloaks
    name: Cloakroom
    zone: The state rooms
    adjoins: [Receiving hall]
    door: {text: cloakroom door}
    dead_end: true
    depth: near
    size: [small]
    looks:
      - glance: The guests' **coats** hang on numbered pegs, still warm. A **long-case clock** has been hidden among them.
        details:
          - "**Coats:** Nineteen have turned khaki, and have holes in them. A dancer who is helped into their own coat remembers the time, and can leave: a caller for today, and a guest for 1914."
          - "**Long-case clock:** The one that she stopped. Its hands strain at ten to twelve. It has a hook for the pendulum, and room for a thin person."
        props: {post: the coat pegs, container: the clock case, cover: the coats}
        marks: [racks]
  - id: dance
    name: Ballroom
    zone: The state rooms
    adjoins: [Receiving hall]
    door: {kind: double-door, text: pair of gilt doors}
    depth: middle
    size: [vast]
    looks:
      - glance: Couples whom the light shines through are waltzing round a worn **track**. The **band**, by a piano on a dais, have played their fingers down to the second joint.
        details:
          - "**Track:** Step on it, and make <save brace> or be carried round for ten minutes, ageing a month. Cutting in frees one dancer for as long."
          - "**Band:** They are praying for a request, but need a watch to finish the waltz first."
        props: {perch: the bandstand, cover: the piano}
        marks: [piano, dais]
  - id: supper
    name: Supper room
    aka: [Dining room]
    zone: The state rooms
    adjoins: [Ballroom, Receiving hall]
    door: {kind: arch, text: garlanded arch}
    depth: middle
    size: [medium]
    looks:
      - glance: An **ice swan** has had the same drip on its beak for ten years.
        details: ["**Ice swan:** It stands on a caller's newspaper, open at the roll of honour. A guest who finds his own name stops dancing."]
        props: {surface: the buffet, small-things: the champagne glasses}
        marks: [long-table]
  - id: scullery
    name: Glass store
    zone: Behind the scenes
    adjoins: [Kitchen, Inner hall]
    door: {text: green baize door}
    dead_end: true
    depth: middle
    size: [small]
    looks:
      - glance: Ten years of dirty **glasses** are stacked to the ceiling round the sink. Worn-out **guests** are folded on a shelf.
        details:
          - "**Glasses:** One pulled from the bottom brings down a stack (<harm serious>), and fetches the Hostess to say that it does not matter in the least."
          - "**Guests:** Thin as tissue. The postman is on top, and can still whisper."
        props: {shelving: the draining racks, water: the sink, small-things: the glasses}
        marks: [sink, shelves]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Receiving hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    looks:
      - glance: The **gas meter** stands open in its cupboard, with a pencil on top.
        details: ["**Gas meter:** It has not moved since 1914. Shutting the cock leaves only candles, by which the Hostess, who is short-sighted, can introduce nobody."]
        props: {cover: the meter cupboard}
        marks: [machinery]
  - id: gallery
    name: Lantern gallery
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {kind: arch, text: carved arch}
    looks:
      - glance: Under paper lanterns, a young man is on one knee, halfway through a **proposal**.
        details: ["**Proposal:** A watch would let him finish. She says yes, and gives the party her tiara (<worth rich>), and both will block a door for them."]
        props: {cover: a window seat}
        marks: [sofa]
  - id: boudoir
    name: Mrs Vane's bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Lantern gallery]
    door: {text: white and gold door}
    dead_end: true
    size: [medium]
    looks:
      - glance: Mrs Vane's bed has not been slept in. A row of small **shoes** stands on the dressing table, by a glove box.
        details: ["**Shoes:** Bertie's, one pair for each year. She will put down anything to take one that is held out to her."]
        props: {surface: the dressing table}
        marks: [great-bed]
  - name: Son's bedroom
    aka: [Guest bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Lantern gallery]
    door: {text: panelled door}
    dead_end: true
    size: [medium]
    looks:
      - glance: Bertie's new **uniform** lies on the bed, still in its tissue paper.
        details: ["**Uniform:** It came on Friday. The Hostess cannot bring herself to look at its wearer. The revolver in its holster deals <blow serious>."]
        props: {surface: the bed}
        marks: [bed]
  - name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium, large]
    looks:
      - glance: The cook is holding her breath over a **soufflé**, which has been about to fall for ten years.
        details: ["**Soufflé:** It is for the Hostess. Whoever carries it is shown to <lair> by every footman, at a run."]
        props: {hearth: the range, surface: the scrubbed table}
        marks: [stove, table]
  - name: Trellis walk
    aka: [Box room]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Lantern gallery]
    door: {kind: arch, text: trellis arch}
    depth: deep
    looks:
      - glance: The box room has been got up with trellis, for couples avoiding their aunts. A **tuck box** shows through the leaves.
        details: ["**Tuck box:** Bertie's. Every letter in it begs for one more day at home. Reminded that she always sent him back to school, the Hostess loses a round."]
        props: {cover: the trellis, container: the tuck box}
        marks: [plants, chest]
lair:
  name: Sitting-out room
  floor: [attic, ground]
  adjoins: [Trellis walk, Lantern gallery]
  door: {kind: curtain, text: bead curtain}
  looks:
    - glance: Fairy lamps glow among banked **hothouse roses**. A **telegram** lies unopened on a little gilt table.
      details:
        - "**Hothouse roses:** Their scent makes it seem early. Those who linger make <save resist> or lose an hour."
        - "**Telegram:** It calls Bertie to his regiment. Read aloud, it ages the Hostess by all the years at once (<harm deadly>)."
      props: {surface: the gilt table, cover: the roses}
      marks: [plants, table]
      hiding: [under the banked roses]
works:
  - {from: Ballroom, to: Sitting-out room, cause: "**The King:** If the band are asked for the national anthem, it is heard in <there>. They can play it once they have finished the waltz.", effect: "**The music:** While the anthem plays in <there>, the Hostess must stand still. There are three verses, of a round each."}
lock:
  door: cloakroom door
  key: Cloakroom key
  text: Mrs Vane keeps it, so that nobody can slip off early. Callers' coats find their own way in.
  force: Forcing it needs <check force>, and brings two footmen to ask for tickets.
  to: [cloaks]
  at: [boudoir]
  found: in the glove box
traps:
  - name: Falling tray
    at: [Glass store]
    tell: A **tray** of glasses hangs in the air, where a maid tripped in 1914.
    trigger: Brushing it while wearing a watch that is going.
    effect: It lands, for <harm slight>, and a footman comes to see.
    bypass: Lift the glasses down, one at a time.
people:
  - {id: guest, name: Stanley Pugh, role: the meter reader, where: dance, seen: "**<guest>** goes by in a Gas Company cap, beautifully.", text: "Worn through at the heels, and has six hours left. Has a mackintosh in <cloaks>, on peg 61."}
  - {id: bertie, name: Bertie Vane, role: the son of the house, where: dance, seen: "**Bertie Vane**, twenty, is sitting this one out.", text: "Has heard that he is killed at Ypres, and would rather get it over. His mother will listen, if he can be got to <lair> in his coat."}
  - {id: boy, name: Wilf Tranter, role: the telegraph messenger, where: cloaks, seen: "**<boy>**, from the Post Office, has been asked to wait.", text: "Has been locked in since 1914. Cannot go without a reply, and is entitled to follow the telegram to <lair>, with friends."}
  - {id: ringleader, name: Bunty Loame, role: leader of the Gatecrashers, where: supper, seen: "**<ringleader>**, dressed as a pierrot, is drinking the same glass again.", text: "Came two years ago, and lets the others think that it was an hour. Lost a brother in the war, has found him here, and will fight to keep the clock stopped."}
  - {id: maid, name: Ellen, role: head of the Night Staff, where: scullery, seen: "**Ellen**, the head housemaid, is counting napkins with her eyes shut.", text: "Was told that she could go up at midnight. Will carry anything to any clock under a napkin, unchallenged."}
factions:
  - name: The Gatecrashers
    creature: Bright young thing
    leader: ringleader
    wants: the party to go on, with better music
    offers: fancy dress that passes for an invitation
    next_move: They go through the party's pockets for watches, and drop them in the punch.
    views: {The Night Staff: "Too sweet, and they never go off duty."}
    signs:
      - A cocktail glass has been left on the floor with a cigarette in it.
      - Someone has drawn a moustache on the wall, with no face.
      - Streamers of a modern colour lie over the older ones.
  - name: The Night Staff
    creature:
      name: Night maid
      plural: Night maids
      number: 1d4+1
      level: 1
      attack: tray
      look: Housemaids who have been on their feet for ten years, and can be seen through.
      special: They clear away anything that is put down, and know where it all went. Offered a chair, one is asleep at once.
      doing:
        - <count> **night maids** are drying glasses, asleep.
        - <count> **night maids** are easing their shoes off, one foot at a time.
      wandering: 1d4+1 **night maids**, with more glasses.
    leader: maid
    wants: to clear away and go to bed
    offers: a cap and apron, and a warning when she is near
    next_move: They start stacking chairs in <dance>, pointedly.
    views: {The Gatecrashers: More glasses to wash.}
    signs:
      - Dirty plates are stacked here, shoulder high.
      - A mop leans on the wall, worn down to the stick.
      - A tally of hours owed covers the plaster.
rule:
  text: Whatever was under way at ten to midnight cannot finish, and hangs or goes round again. But hold a ticking watch from outside against such a thing, and it catches up. Each watch does this once, and stops.
  taught:
    at: [entrance]
    glance: A **cork** hangs in the air, above its bottle. Three cheap **watches** have been left in a hat.
    details: ["**Cork:** Touched with a watch, it pops, drops and is furred with dust.", "**Watches:** Taken from callers by the footmen, who keep them wound."]
  tested:
    at: [hall]
    glance: A **chandelier** has stopped halfway through falling, in everybody's way, at the height of a breast pocket.
    details: ["**Chandelier:** Squeezing by with a watch on finishes the fall: <save dodge>, or take <harm serious>. Watches can be slid underneath. The maids have none, and dust it."]
  usable: "**A watch:** Pressed to her, it deals <harm serious>. Pressed to the roses, it kills them."
scenes:
  - at: [Library]
    glance: A colonel is halfway through saying that it will be over by **Christmas**.
    details: ["**Christmas:** He has not reached the word. If a watch lets him, he hears himself, and will go and order any one guest home."]
  - at: [Billiard room]
    glance: A **ball** hangs over the lip of a pocket, watched by two subalterns.
    details: ["**Ball:** They have <worth modest> on it, and will pay that to see it drop. Both are on the war memorial."]
  - at: [Laundry]
    glance: Worn-out **dance partners** have been pegged up, to be starched for another turn.
    details: ["**Dance partners:** One is the district nurse. She whispers that a formal goodbye stops the Hostess dead, but only once each."]
  - at: [Study]
    glance: Mr Vane sits with his **watch** open, and his face in his hand.
    details: ["**Watch:** Stopped. He guessed, and let her. Shamed, he will go to <lair> and dance with her for three rounds."]
  - at: [Bathroom]
    glance: A gatecrasher's **wristwatch** has been left by the soap.
    details: ["**Wristwatch:** Still ticking. Its owner took it off to wash, two years ago."]
signs:
  faint: [A waltz is nearing its end somewhere. It does not get there., A cigarette on <surface> is burning and growing no shorter., It is a warm August night in here.]
  plain: [A dancing pump has been worn right through., <small-things> have been handled until they are as thin as eggshell., A glove on <surface> has been worn through at every finger.]
  strong: [Rose petals lie trodden into the floor., The scent of roses is thick enough to lean on., "A woman laughs in <lair>, and says that nobody must think of going."]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **dance card** lies here, swollen with pasted-in pages.
    text: "**Dance card:** A guest dropped it, making for the door. It has forty thousand partners for one waltz."
    handout: "Whoever finds this: my feet have gone. She keeps something long and brass where the roses are. Bertie said thank you for having me, and she stood like a post, and he got as far as the cloakroom. Locked."
  - tells: truth
    at: [boudoir]
    glance: A **seating plan** has been rubbed out until it is furry.
    text: "**Seating plan:** Mrs Vane's, with a space for each of the party."
    handout: Must have six more by supper. Postman did nicely but did not last. Keep them all away from the newspapers. If no one goes home then no one goes to France, and I do not see what is so wicked in that.
  - tells: person
    at: [supper, hall]
    glance: A **cloakroom ticket** has been folded into a dart.
    text: "**Cloakroom ticket:** Number 1, B. Vane, who is in <dance>. On it is written, “Somebody bring my coat. Mother has the key in her bedroom.”"
  - tells: deadline
    at: [gallery]
    glance: A box of **invitations** has been put out for a footman to take.
    text: "**Invitations:** One for every house in the village. They go in eight hours, by the clocks outside. Whoever opens one must come."
rumours:
  - {text: You are safe so long as you eat nothing., truth: false}
  - {text: The band has played the same waltz since before the war., truth: true}
  - {text: Six of the men on the war memorial have been seen at the windows., truth: true}
  - {text: "The champagne keeps you young, and is worth <worth 100> a bottle.", truth: false}
  - {text: Mrs Vane was never known to be rude to a departing guest., truth: true}
  - {text: A telegram went up the drive in 1914 and the messenger is still waiting for a reply., truth: true}
countdown:
  - {when: After one hour, text: "The party's coats are in <cloaks>, and they are in evening dress. Nobody felt it happen."}
  - {when: After three hours, text: "Whoever leaves the house by <entrance> walks into <dance>, to applause."}
  - {when: After six hours, text: "<guest> wears through, and is folded away in <scullery>."}
  - {when: After eight hours, text: "The invitations go out by <entrance>, and dusk stops falling on the village."}
endings:
  - "**Let midnight strike.** The living walk out. Nineteen young men thank the party, and go to be killed ten years ago."
  - "**Fetch the coats.** The meter reader and any who ask are got away. The dance goes on, and she will need replacements by the spring."
  - "**Let Bertie say goodbye.** She hangs the pendulum herself, on condition that somebody takes his coat and his war. That person has a one in three chance of coming back, aged by four years."
