name: The imaginary friend
about: A lonely child's invented friend has grown on being blamed, and has hidden her in a drawing.
themes: [manor]
site: manor

creatures:
  - name: Crayon wolf
    plural: Crayon wolves
    at: [Lumber room, Drawing room, Library]
    number: 1d2+1
    level: 2
    attack: zigzag teeth
    look: Posy drew them, for the game. They have a leg at each corner, and one spare.
    wants: ["to be told what time it is"]
    special: They bite only when somebody says dinner time, or runs. Rubbing out the teeth takes one hit with bread or rubber.
    doing:
      - <count> **crayon wolves** stand with their backs turned, waiting to be crept up on.
      - <count> **crayon wolves** are huffing at a footstool.
    wandering: 1d2+1 **crayon wolves**, hunting for hiders.
  - name: Crayon governess
    at: [Library, Inner hall]
    plural: Crayon governesses
    number: 1
    level: 3
    attack: ruler
    look: Posy's idea of school, drawn several times. She is mostly a triangle, with eyebrows.
    wants: ["sums"]
    special: She stands in the corner anyone who gets one wrong, for ten minutes. Mr Nobody is terrified of her, and loses a round on sight.
    doing:
      - A **crayon governess** is telling the furniture to sit up.
      - A **crayon governess** is marking the wallpaper out of ten.
    wandering: A **crayon governess**, ringing a flat bell.
titles: [Mr Nobody Comes to Stay, "Coming, Ready or Not", The Man in the Wall]
tags: [nursery]
was: Six-year-old Posy Tennant was left here with the servants while her parents were in India, and invented a friend.
wrong: She blamed him for everything, and he grew on it. When she was told she was to go away to school, he hid her.
now: The house is now played in by <villain>, who wants Posy to stay six. The grown-ups have been folded up and put away. Today is her seventh birthday, and it ends in six hours.
hook: Posy's uncle and guardian, <uncle>, offers <worth 150> for the child, who has been missing three days and can be heard laughing. The nurse was last heard calling that someone must find <goal>.
failure: Posy becomes imaginary too. Her parents come home to a house where they never had a daughter, and are sad without knowing why.
villain:
  name: Mr Nobody
  unique: true
  level: 7
  role: caster
  size: large
  attack: scribble
  moves: [fast]
  look: A crayon man as tall as the room, with five straight fingers on each hand and a smile that goes outside the lines.
  wants: [the game never to end]
  special: Whatever he says Let's pretend about is true for a round. India rubber or bread deals him <blow serious>. He loses a foot of height and takes <harm slight> whenever someone owns up to something. He keeps the rules of any game, if they are said first.
  doing:
    - "**Mr Nobody** is folding himself up small behind something much too thin."
    - "**Mr Nobody** is drawing a door shut."
goal:
  name: Posy's drawing book
  text: It is his pillow. She is on the last page, waving. She comes out by a door drawn beside her, once he is gone or she is seven. Draw a friend there, and he goes in instead.
without: [Ballroom, Billiard room, Chapel, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Laundry, Guest bedroom, Study, Nursery, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: "Nobody has lit a lamp or cleared a plate for three days. Crayon runs along the walls, at two heights: three feet, and ten. It smells of warm wax."
way_in: A rope swing is going to and fro on the lawn, with one end of the seat much lower.
zones:
  The state rooms: {name: The grown-ups' rooms, about: Where Posy was told not to touch.}
  Behind the scenes: {name: The back of the house, about: Work stopped here three days ago.}
  The family's rooms: Posy's own country.
  The far end: Where he hides, when it is his turn.
routine:
  - <villain> keeps the book in <lair>, and comes out to play hide-and-seek, sliding under the door. He folds up only those whom he finds, and he always counts first.
  - Posy is not seven until she has had seven candles, and if the day goes by without them she is his for good. So he has hidden one in <school>.
  - The Old Toys hold <nursery>, but move only when nobody is looking. The Other Children, who died here long ago, have come for the party.
rooms:
  - name: Scribbled hall
    aka: [Entrance hall]
    entrance: true
    looks:
      - glance: A constable's **helmet** hangs on the hatstand. The constable is in the umbrella stand, rolled up.
        details: ["**Helmet:** His notebook is inside: “Counts to 100 first. Hide.”"]
        props: {surface: the hall table}
        marks: [table]
  - id: cupboards
    name: China pantry
    aka: [Butler's pantry]
    zone: Behind the scenes
    adjoins: [Inner hall, Kitchen]
    door: {text: green baize door}
    dead_end: true
    depth: near
    size: [small]
    looks:
      - glance: Every **drawer** has a label in crayon, such as COOK and GARDNER. Some are knocking. A **bread crock** has been scribbled over.
        details:
          - "**Drawer:** Five hold servants, folded flat. Shaken out, each will own up, if faced with the slate from <kitchen>."
          - "**Bread crock:** Under the scribble are two stale loaves."
        props: {shelving: the dresser, small-things: the teacups}
        marks: [shelves]
  - id: trunk
    name: Packing room
    aka: [Dining room]
    zone: The state rooms
    adjoins: [Scribbled hall]
    door: {text: panelled door}
    dead_end: true
    depth: near
    size: [small]
    looks:
      - glance: A **school trunk** stands open, with P. TENNANT on the lid. Posy has cut the uniform into paper dolls.
        details: ["**School trunk:** Mr Nobody dares not touch it. It holds a new India rubber and, behind the lining, a letter: her parents are coming home, and she need not go."]
        props: {container: the trunk, surface: the trunk's lid}
        marks: [chest]
  - id: nursery
    name: Night nursery
    size: [small, medium]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Nursery passage]
    door: {text: much-kicked door}
    dead_end: true
    depth: middle
    looks:
      - glance: A small **bed** has been fortified with bricks. Over it is a man-shaped **gap** in the wallpaper, where the roses have been pushed aside.
        details:
          - "**Bed:** Under the pillow are Posy's crayons, good for three drawings."
          - "**Gap:** Where Mr Nobody came from, two feet high. Eight ownings up would shrink him to fit, for papering over."
        props: {cover: the bed, small-things: the bricks}
        marks: [bed, rug]
  - id: school
    name: Day nursery
    size: [medium, large]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Nursery passage]
    door: {text: door with paper chains}
    dead_end: true
    depth: middle
    looks:
      - glance: The desks have been pushed back for a **birthday party**. The **cake** has six candles, and a hole.
        details:
          - "**Birthday party:** Musical chairs. Whoever is out goes flat for ten minutes, and can be slid under doors. The winner gets one true answer from Cecil."
          - "**Cake:** The seventh candle has been pushed right down inside. Lit in front of the book, it makes her seven, and too old for him."
        props: {surface: the party table, cover: the desks}
        marks: [table, chairs]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Scribbled hall]
    door: {kind: arch, text: plaster arch}
    stairs: false
    looks:
      - glance: A blue **vase** has been stuck together with jam.
        details: ["**Vase:** It says underneath, REELY IT WAS ME. Shown to Mr Nobody, that counts as an owning up."]
        props: {cover: the vase}
        marks: [urns]
  - id: passage
    name: Nursery passage
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {text: white wicket gate}
    looks:
      - glance: Two sets of **heights** are marked on the wall. One stops at the door handle, and one crosses the ceiling.
        details: ["**Heights:** Mr Nobody's shoot up after each breakage. The newest says ten feet, and alters as he shrinks."]
        props: {post: the picture rail}
        marks: [rug]
  - name: Airing room
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Nursery passage]
    door: {text: slatted door}
    dead_end: true
    size: [tiny, small]
    looks:
      - glance: A **nest** has been made among the warm towels.
        details: ["**Nest:** Where Posy came to cry. Mr Nobody will not look here, out of delicacy, whoever is hiding."]
        props: {shelving: the slatted shelves}
        marks: [shelves]
  - name: Lumber room
    aka: [Box room]
    zone: The far end
    floor: [attic, ground]
    adjoins: [Nursery passage]
    door: {text: low plank door}
    depth: deep
    looks:
      - glance: A shop's **carton** has been torn open among the tin trunks from India.
        details: ["**Carton:** It held a gross of black crayons, and he has eaten all but two. Each makes one drawing, which tells him where it is."]
        props: {container: the tin trunks, cover: the tin trunks}
        marks: [crates, chest]
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    size: [medium, large]
    looks:
      - glance: Cook's empty shoes stand at the range. Pink **icing** has set in a bowl on the table. A **slate** lists breakages, with NOBODY against each.
        details:
          - "**Icing:** The order is stuck in it: “Seven candles.” There are matches."
          - "**Slate:** Five happened when Posy was in bed. The servants blamed him too."
        props: {hearth: the range, surface: the table}
        marks: [stove, table]
  - name: Parents' bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Nursery passage]
    size: [medium, large]
    looks:
      - glance: The bed has been under a dust sheet for three years. A **photograph** on it has been thumbed almost white.
        details:
          - "**Photograph:** Her parents. Held over the drawing book, it makes Posy ask aloud to come out, and he loses a round in arguing."
        props: {surface: the bed}
        marks: [great-bed, wardrobe]
lair:
  name: Den
  floor: [attic, ground]
  adjoins: [Lumber room, Nursery passage]
  looks:
    - glance: Low **blankets** are slung across the whole room, with a crayon **sun** on them. It has a face.
      details:
        - "**Blankets:** Adults must crawl, and fight with <hindrance>, unless they give the password, Bosh."
        - "**Sun:** It tells on hiders. Rub it out, and it is bedtime: he yawns away every other round."
      props: {cover: the blankets}
      marks: [rug]
      hiding: [in a pillowcase of treasures]
works:
  - {from: Day nursery, to: Den, cause: "**Blackboard:** On it is a chalk picture of <there>. Whatever is added to it appears there, in chalk.", effect: "**Chalk dust:** What has been drawn on the blackboard in <there> is here, and lasts until he has spent a round smudging it."}
lock:
  door: crayon door
  key: Crayon key
  text: Yellow, and rather bent. Posy drew it before she went in, in case she got tired.
  force: A rubber or a loaf takes it off in ten minutes, and is used up.
  to: [lair]
  at: [doll]
  found: tucked into Lady Arabella's sash
traps:
  - name: Scribble
    at: [Library, Conservatory]
    tell: A black **scribble** lies on the floor, like a dropped fishing net.
    trigger: Stepping in it.
    effect: Failing <save dodge>, one is tangled, and takes <harm slight> a round while struggling.
    bypass: Find the loose end and wind it up, which gives 30 ft of line.
people:
  - {id: uncle, name: Major Tennant, role: "Posy's guardian, who meant to visit more", where: elsewhere}
  - {id: posy, name: Posy Tennant, role: the missing child, where: lair, seen: "**Posy** can be heard humming, thinly, like a comb and paper.", text: "Is in the book, and tired of it, but will not have him hurt. Only he came when she cried."}
  - {id: nurse, name: Nurse Tibbet, role: Posy's nurse, where: cupboards, seen: "**Nurse Tibbet** hangs over the plate rack, folded in three.", text: "Hid the parents' letter in <trunk>, because it also gave her notice. Confessed to Mr Nobody, that counts as three ownings up."}
  - {id: doll, name: Lady Arabella, role: leader of the Old Toys, where: nursery, seen: "**Lady Arabella**, a doll with one arm, is found to be pointing at a map.", text: "Was the best friend before him. Spells in alphabet bricks while nobody looks. Gives the password, Bosh, for a promise that she goes to school too."}
  - {id: eldest, name: Cecil, role: eldest of the Other Children, where: school, seen: "**Cecil**, who has been nine since 1871, is in charge of the gramophone.", text: "Knows that an imaginary girl could play with them for good. Cheats, by stopping the music with his foot, and owes a forfeit to whoever says so."}
factions:
  - name: The Old Toys
    creature: China doll
    leader: doll
    wants: "Posy back, and him in the dustbin"
    offers: to pass messages into the book
    next_move: They march on <lair> with a crust, and are pulled to pieces.
    views: {The Other Children: "Rough children, who pull arms off."}
    signs:
      - A line of lead soldiers faces down the room.
      - Alphabet bricks spell HELP HER.
      - A tiny bandage lies unrolled on the floor.
  - name: The Other Children
    creature: Nursery child
    leader: eldest
    wants: a new girl to keep
    offers: "to show any hiding place, if beaten at a game"
    next_move: They make whoever carries the crayons It.
    views: {The Old Toys: Tell-tales.}
    signs:
      - Hopscotch has been chalked here, going up the wall.
      - A skipping rope turns slowly by itself.
      - Small handprints in frost run along at waist height.
rule:
  text: What is drawn in crayon is real, exactly as well as it is drawn. Players draw it themselves, in ten seconds, with the wrong hand.
  taught:
    at: [entrance]
    glance: A crayon **cat** with five legs is walking along the skirting. A red **crayon** lies near.
    details: ["**Cat:** Warm, waxy, and always tripping over. Rub out the spare leg and it purrs.", "**Crayon:** Good for two drawings."]
  tested:
    at: [passage]
    glance: Blue **waves** have been crayoned across the floor, with a fin in them.
    details: ["**Waves:** Deep. The shark is nearly all teeth (<harm serious>). A boat or bridge can be drawn, but leaks wherever the lines do not meet. Toys and the dead cross safely."]
  usable: "**Adding to him:** A crayon can give him boots too heavy to lift, or a shut mouth. It needs a hit, and lasts until he spends a round picking it off."
scenes:
  - at: [Boot room]
    glance: A small pair of **galoshes** stands beside two enormous crayon ones.
    details: ["**Galoshes:** His leave no prints. He will not follow anyone out of doors without them, having been told."]
  - at: [Library]
    glance: Every **picture book** has one figure cut out.
    details: ["**Picture book:** He has been trying them as friends. They lie in a heap, and whisper that it must be drawn from life."]
  - at: [Drawing room]
    glance: Two feet stick out from under the **carpet**.
    details: ["**Carpet:** The doctor, folded. Shaken out, he admits to telling Posy that her friend did not exist, and will own up again to his face."]
  - at: [Conservatory]
    glance: A crayon **elephant** is eating the leaves.
    details: ["**Elephant:** Posy drew it, to ride to India. It carries two, is waterproof, and lasts until it meets anything hot."]
  - at: [Bathroom]
    glance: A crayon **handprint** has run in the damp.
    details: ["**Handprint:** He does not come in here. Hot water softens him, and a jugful halves his speed for a minute."]
signs:
  faint: [There is a warm smell of wax., <small-things> have all been given faces., A child giggles in the thickness of the wall.]
  plain: [NOBODY DID IT is written on <surface>., A photograph shows a lawn and a nurse holding hands with nothing., A handprint with five long straight fingers has been left on <cover>.]
  strong: [The colours here do not quite reach the edges of things., A black line runs along the wall towards <lair>. It is his arm., A big soft voice is counting to a hundred and leaving some out.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **letter** in large round writing waits for the post, with a stamp drawn on it.
    text: "**Letter:** It slid out of the book, and a toy dragged it here. On the back is a map, with a cross on <lair>."
    handout: Dear Mummy, I do not have to go to school now because Mr Nobody has put me in the book. It is nice but flat. He does not like the bunjy rubber or bred. I would like to come out for tea. Love from Posy.
  - tells: truth
    at: [hall]
    glance: A page of the **punishment book** has been made into a hat.
    text: "**Punishment book:** In the hand of the nurse, who is now in <cupboards>."
    handout: "Monday, jam on the cat: Mr Nobody. Tuesday, vase: Mr Nobody. I saw him myself today, and he has grown. Wednesday, she owned up about the scissors and I declare he was a foot shorter."
  - tells: deadline
    at: [Lumber room, passage]
    glance: A **doll's tea set** is laid for two, with one cup the size of a bucket.
    text: "**Doll's tea set:** A place card invites Posy to be six again at midnight, and every day. The big cup has pink icing on its handle, from the cake in <school>."
  - tells: bargain
    at: [trunk]
    glance: A **drawing** has been crumpled up, and then smoothed out again.
    text: "**Drawing:** Mr Nobody's, in pencil. It shows a cab going away, and himself at the gate. He has tried to draw a friend, but cannot do people. It must be done for him, from life."
rumours:
  - {text: "The child had a friend that only she could see, until Easter.", truth: true}
  - {text: "The laundress blew into the village on Tuesday, folded, and is recovering.", truth: true}
  - {text: "Kidnappers have her, and the ransom is hidden in the house.", truth: false}
  - {text: The village shop has sold the house a gross of black crayons., truth: true}
  - {text: He always plays fair if you say the rules first., truth: true}
  - {text: He will vanish if you say you don't believe in him., truth: false}
countdown:
  - {when: After one hour, text: "The outer door of <entrance> is scribbled out. Another can be drawn."}
  - {when: After three hours, text: "He calls “Coming!”, and leaves <lair> for ten minutes. The first person he finds is folded away in <cupboards>."}
  - {when: After five hours, text: "The name fades from the lid in <trunk>. The nurse cannot think whom she was nurse to."}
  - {when: After six hours, text: "Six candles are lit in <school>, and something flat blows them out."}
endings:
  - "**Rub him out, or paper him over.** Posy comes out safe, and never forgives the party, or draws anything again."
  - "**Draw him a friend.** He goes in, and she comes out. The friend must be drawn from life, and the sitter loses every memory of being a child."
  - "**Let her be seven.** She says goodbye to him nicely. He is two feet tall and has nowhere to go, and follows the party, taking the blame for things, and growing."
