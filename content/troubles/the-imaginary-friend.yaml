name: The imaginary friend
about: A lonely child's invented friend has grown on being blamed, and has hidden her in a drawing.
themes: [manor]
site: manor

creatures:
  - name: Crayon wolf
    plural: Crayon wolves
    at: [Larder]
    number: 1d2+1
    level: 2
    attack: zigzag teeth
    look: Posy drew them, for the game. They have a leg at each corner, and one spare.
    wants: ["to be told what time it is"]
    special: They bite whoever touches food, or mentions dinner. One hit with bread or rubber takes out the teeth.
    doing:
      - <count> **crayon wolves** are on guard, with their backs turned.
      - <count> **crayon wolves** are on guard, huffing at a cheese.
    wandering: 1d2+1 **crayon wolves**, sniffing pockets for sandwiches.
  - name: Crayon governess
    at: [Morning room]
    plural: Crayon governesses
    number: 1
    level: 3
    attack: ruler
    look: Posy's idea of school, drawn several times. She is mostly a triangle, with eyebrows.
    wants: ["sums"]
    special: Whoever gets one wrong stands in the corner for ten minutes. She will follow a promising pupil, and Mr Nobody loses a round at the sight of her.
    doing:
      - A **crayon governess** is telling the furniture to sit up.
      - A **crayon governess** is marking the wallpaper out of ten.
    wandering: A spare **crayon governess**, ringing a flat bell.
titles: [Mr Nobody Comes to Stay, "Coming, Ready or Not", The Man in the Wall]
tags: [nursery]
was: Posy Tennant was left here with four servants while her parents were in India. She drew herself a friend, two feet high, and blamed him for things. Soon the servants did too.
wrong: He grew on every lie. Three days ago Posy was told that she must go away to school, and asked him to hide her. He put her in her drawing book.
now: The house is now played in by <villain>, who has folded up the grown-ups and put them away. Today is Posy's seventh birthday. If it ends without her being seven, she will be six for good, and his. That is in six hours.
hook: Posy's uncle and guardian, <uncle>, wires from his club to offer <worth 150> for the child, who has been missing for three days. The constable went in, and has not come out. The laundress, who called on Tuesday, says to look in <goal>.
failure: Posy becomes imaginary too. Next month her parents meet the boat at Bombay, and cannot think why they came.
villain:
  name: Mr Nobody
  unique: true
  level: 7
  role: caster
  size: large
  attack: scribble
  moves: [fast]
  look: A crayon man nine feet tall, with a smile that goes outside the lines.
  wants: [the game never to end]
  special: Whatever he says Let's pretend about is true for a round. Rubber or bread deals him <blow serious>. Whoever owns up to something, to his face, takes a foot off him (<harm slight>), once each. At two feet he is harmless. He keeps the rules of any game, if they are said first.
  doing:
    - "**Mr Nobody** is folding himself up small behind something much too thin."
    - "**Mr Nobody** is reading aloud to a book, and making it up."
goal:
  name: Posy's drawing book
  text: She is on the last page, and can come out by a door drawn beside her. He scribbles it out, unless he is beaten, or has a new friend, or she is seven.
without: [Ballroom, Billiard room, Chapel, Servants' passage, Servants' hall, Wine cellar, Boiler room, Family vault, Laundry, Guest bedroom, Maids' bedroom, Locked ward, Séance room, Wainscot rat, Old mastiff, Dry rot, Jackdaw, Rotten boards, Bell wire, Poacher's trap, Hanging lamp, Case of duelling swords, Family pearls, Christening mug, Gold repeater, Snuffbox, Swordstick, Ear trumpet, Mourning ring]
throughout: "Cold and dusky. Mr Nobody is made of wax, and has let every fire go out. Crayon runs along the walls at two heights: Posy's, and the ceiling."
way_in: A rope swing is going to and fro on the lawn, with one end of the seat much lower.
bounds: Mr Nobody has scribbled out every window catch. The glass breaks as usual, and he comes to see who did it. <lair> has no window, and is twenty feet up.
zones:
  The state rooms: {name: The grown-ups' rooms, about: Where Posy was told not to touch.}
  Behind the scenes: Where the servants worked, and blamed him for things, until three days ago.
  The family's rooms: {name: Upstairs, about: Posy's own country.}
  The far end: {name: Under the roof, about: Where he puts things away.}
routine:
  - <villain> keeps the book in <lair>. On the hour he counts loudly to a hundred, and hunts through the house for ten minutes, sliding under doors. Whoever he finds must make <save dodge> or be folded flat. The folded are helpless, but need no food, and can whisper. A good shake restores them.
  - Posy will be seven when seven candles are lit for her on a cake, in sight of the book. So he has eaten every candle that he can find but six, and is giving her a sixth birthday party again.
  - The Other Children died here in 1871, and Posy could never see them. They are his guests in <school>, waiting until she can. The Old Toys hold <nursery>, which he has outgrown.
rooms:
  - name: Scribbled hall
    aka: [Entrance hall]
    entrance: true
    size: [medium]
    drawn:
      - {name: letter, mark: table, count: 1, at: near-left}
      - {name: umbrella stand, mark: urns, count: 1, at: near-right}
    looks:
      - glance: A helmet lies on the hall table. The **constable** is in the umbrella stand, rolled up.
        details: ["**Constable:** He heard the counting, and stood his ground. Shaken out, he advises hiding, and goes for a lie down."]
        props: {surface: the hall table}
        marks: [table]
  - id: trunk
    name: Morning room
    aka: [Drawing room]
    zone: The state rooms
    adjoins: [Scribbled hall]
    door: {text: panelled door}
    dead_end: true
    depth: near
    size: [medium]
    drawn:
      - {mark: sofa, at: left}
      - {name: trunk, mark: chest, beside: sofa}
      - {mark: hearth, at: far}
      - {mark: desk, at: right}
    looks:
      - glance: A school **trunk** was being packed by the sofa. Posy has cut the uniform into paper dolls.
        details: ["**Trunk:** Mr Nobody is afraid of the governess, so it still holds a new India rubber, and the first term's fees (<worth modest>)."]
        props: {container: the trunk, surface: the trunk's lid}
        marks: [chest, sofa]
  - id: school
    name: Dining room
    size: [medium, large]
    zone: The state rooms
    adjoins: [Scribbled hall]
    door: {text: door with paper chains}
    depth: near
    drawn:
      - {mark: long-table, name: cake, at: middle}
      - {mark: chairs, count: 5, at: right}
      - {name: gramophone, outline: small, at: far-left}
      - {mark: hearth, at: far}
    looks:
      - glance: The long table is laid for a **party**, and the chairs have been pulled out. The **cake** has six candles, and a hole.
        details:
          - "**Party:** Musical chairs. Whoever is out goes flat until shaken. The winner may carry the cake."
          - "**Cake:** Any seventh candle would do. The children follow the cake, and blow out a seventh, unless it is their bedtime."
        props: {surface: the party table, cover: the chairs}
        marks: [long-table, chairs]
  - id: hall
    name: Inner hall
    aka: [Staircase hall]
    zone: Behind the scenes
    adjoins: [Scribbled hall]
    door: {kind: arch, text: plaster arch}
    size: [medium]
    stairs: false
    drawn:
      - {name: vase, mark: urns, count: 1, at: far}
      - {name: gong, outline: round, size: 0.5, at: far-right}
      - {name: scribbles, outline: panel, at: near-left}
    looks:
      - glance: A blue **vase** has been stuck together with jam. 
        details: ["**Vase:** The first thing that he was blamed for. Shown it, Posy owns up from inside the book."]
        props: {cover: the vase}
        marks: [urns]
  - id: kitchen
    name: Kitchen
    zone: Behind the scenes
    adjoins: [Inner hall]
    ways:
      - {to: school, text: baize door}
      - {to: passage, text: back stairs, note: "They avoid the sea, but he has scribbled them out. Clearing them uses up a rubber or a loaf."}
      - {to: outside, text: back door, note: "Its handle is scribbled out. Another can be drawn."}
    size: [medium, large]
    drawn:
      - {mark: stove, at: far-left}
      - {mark: table, at: middle}
      - {mark: sink, at: far}
      - {name: slate, outline: panel, toward: larder}
    looks:
      - glance: Cook's empty shoes stand by the cold stove. Pink icing has set in a bowl on the table. A **slate** lists four losses, with NOBODY against each.
        details:
          - "**Slate:** The sherry, a silk stocking, the peaches, and a parcel from India. All went while Posy was in bed with measles."
        props: {hearth: the stove, surface: the table}
        marks: [stove, table, sink]
  - id: larder
    name: Larder
    aka: [Butler's pantry]
    zone: Behind the scenes
    adjoins: [Kitchen]
    door: {text: door marked KEEP OWT}
    dead_end: true
    size: [small]
    drawn:
      - {name: crock, mark: urns, count: 1, at: far}
      - {mark: shelves, count: 2, at: sides}
    looks:
      - glance: Among the shelves is a **bread crock**, black with scribble.
        details:
          - "**Bread crock:** He cannot touch bread, even to throw it away, so he has set the wolves to guard it. There are two stale loaves, and behind them Cook's sherry."
        props: {shelving: the shelves}
        marks: [shelves]
  - id: passage
    name: Nursery passage
    aka: [Long gallery]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Inner hall]
    door: {text: nursery stairs}
    drawn:
      - {name: sea, mark: water, at: middle, size: [3.4, 2], trap: true}
      - {name: heights, outline: panel, toward: nursery}
    looks:
      - glance: A doll's **arm** hangs from the picture rail by its sleeve.
        details: ["**Arm:** All that came of the toys' attack. Its owner, in <nursery>, would do anything to have it back."]
        props: {post: the picture rail}
        marks: [rug]
  - id: nursery
    name: Night nursery
    aka: [Nursery]
    size: [medium]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Nursery passage]
    door: {text: much-kicked door}
    dead_end: true
    depth: middle
    drawn:
      - {mark: bed, at: far}
      - {name: bricks, mark: rubble, beside: bed}
      - {name: gap, at: far-right}
      - {mark: hearth, at: left}
      - {mark: wardrobe, at: far-left}
      - {mark: rug, at: middle}
    looks:
      - glance: A small **bed** has been fortified with bricks. A little man-shaped **gap** shows among the roses of the wallpaper.
        details:
          - "**Bed:** It hides her night-light, and crayons for three drawings. The toys' fingers do not bend."
          - "**Gap:** Posy first drew him here, and at two feet he would fit back."
        props: {cover: the bed, small-things: the bricks}
        marks: [bed, rug]
  - id: cupboards
    name: Drying loft
    zone: The far end
    floor: [attic, ground]
    adjoins: [Nursery passage]
    door: {text: slatted door}
    size: [medium]
    drawn:
      - {mark: cots, count: 2, at: right}
      - {name: linen, mark: shelves, at: left}
      - {name: washing line, outline: line, at: far}
    looks:
      - glance: Washing hangs on a line, by two servants' beds. The linen **shelves** have been given a cook, a maid and a gardener, neatly folded.
        details: ["**Shelves:** They have had three days to think, and each blames the others. Faced with the sherry, the stocking and the peaches, from the slate in <kitchen>, they will own up. None had the parcel."]
        props: {shelving: the slatted shelves}
        marks: [shelves]
  - id: nurses
    name: Nurse's bedroom
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Nursery passage]
    door: {text: plain door}
    dead_end: true
    size: [small, medium]
    drawn:
      - {name: flue, outline: flue, at: far-right}
      - {mark: bed, at: left}
      - {name: parcel, mark: wardrobe, at: right}
    looks:
      - glance: Posy's first tooth is kept in a **saucer** by the bed. The wardrobe does not quite shut.
        details: ["**Saucer:** It also holds all the nurse's savings, which come to four shillings."]
        props: {container: the wardrobe}
        marks: [bed, wardrobe]
  - name: Parents' bedroom
    aka: [Master bedroom]
    zone: The family's rooms
    floor: [upper, ground]
    adjoins: [Nursery passage]
    dead_end: true
    size: [medium, large]
    drawn:
      - {mark: great-bed, at: far}
      - {mark: nest, name: furs, at: far-left}
      - {name: bathroom, outline: booth, at: far-right, size: [2, 2.4]}
      - {mark: tub, upon: bathroom}
      - {mark: wardrobe, at: left}
    looks:
      - glance: The four-poster is under a dust sheet. A **nest** has been made of her mother's furs.
        details:
          - "**Nest:** Posy came here to cry, and Mr Nobody will not look in it, out of delicacy. The furs are worth <worth rich>, and hide a photograph, thumbed white."
        props: {surface: the bed}
        marks: [great-bed, wardrobe]
lair:
  name: Den
  aka: [Box room]
  floor: [attic, ground]
  adjoins: [Drying loft]
  size: [medium]
  dead_end: true
  tags: [windowless]
  drawn:
    - {outline: flue, at: far-right}
    - {mark: chest, count: 4, at: sides}
    - {name: blankets, outline: dotted, at: middle, size: [3.2, 2]}
  looks:
    - glance: Low **blankets** are slung between the trunks of the box room, with a crayon **sun** on them. It has a face.
      details:
        - "**Blankets:** Grown-ups must crawl, and fight with <hindrance>, unless they give the password, Bosh."
        - "**Sun:** Rub it out, and it is bedtime all over the house. He yawns away every other round."
      props: {cover: the blankets}
      marks: [chest, rug]
      hiding: [in a pillowcase of treasures]
layout:
  rooms:
    Scribbled hall: [16, 16, 4, 4]
    Morning room: [12, 16, 4, 4]
    Dining room: [20, 15, 5, 5]
    Inner hall: [12, 13, 8, 3]
    Kitchen: [20, 9, 5, 6]
    Larder: [17, 10, 3, 3]
    Nursery passage: [12, 13, 13, 2]
    Night nursery: [19, 15, 6, 5]
    Nurse's bedroom: [20, 9, 5, 4]
    Parents' bedroom: [12, 15, 7, 5]
    Drying loft: [17, 13, 8, 5]
    Den: [20, 9, 5, 4]
  doors: {Nursery passage: [12, 13], Drying loft: [22, 13], Night nursery: [21, 15], Nurse's bedroom: [21, 12], Parents' bedroom: [14, 15], Den: [20, 12], Larder: [19, 11], Kitchen: [20, 14]}
works:
  - {from: Kitchen, to: Den, by: flue, joins: [stove, flue], cause: "**Flue:** It passes through <there>, which grows hot after half an hour's stoking. He puts out any fire that he finds on his round.", effect: "**Flue:** While the stove is hot in <there>, he droops, and moves at a crawl."}
  - {from: Inner hall, to: Larder, by: "", cause: "**Dinner gong:** It fetches the wolves from <there>, biting.", effect: "**Dinner time:** The gong in <there> draws them off for ten minutes."}
lock:
  door: crayon door
  key: Crayon key
  text: Posy drew it, yellow and rather bent.
  force: A rubber or a loaf takes it off, and is used up. Or draw another.
  to: [lair]
  at: [doll]
  found: in Lady Arabella's sash
traps:
  - name: Scribble
    at: [Library, Conservatory]
    tell: A black **scribble** lies on the floor, like a dropped fishing net.
    trigger: Stepping in it.
    effect: Failing <save dodge>, one is tangled, and takes <harm slight> a round while struggling.
    bypass: Find the loose end and wind it up, which gives 30 ft of line.
people:
  - {id: uncle, name: Major Tennant, role: "Posy's guardian, who meant to visit more", where: elsewhere}
  - {id: posy, name: Posy Tennant, role: the missing child, where: lair, seen: "**Posy** can be heard humming, thinly, like a comb and paper.", text: "Is tired of being flat, but will not have him hurt. Shown the photograph or the sun hat, she asks to come out, and he loses two rounds in arguing."}
  - {id: nurse, name: Nurse Tibbet, role: Posy's nurse, where: cupboards, seen: "**Nurse Tibbet** is pegged on a line, folded in three.", text: "Hid the parcel, which sent for Posy without her. Let the Major choose a school instead, since a school has holidays. Admits this only if shown the hat. Her owning up is worth three feet."}
  - {id: doll, name: Lady Arabella, role: leader of the Old Toys, where: nursery, seen: "**Lady Arabella**, a doll with one arm, is found to be pointing upward.", text: "Was the best friend before him, and spells in alphabet bricks. Gives up key, crayons and password for her arm, or a promise not to be left behind."}
  - {id: eldest, name: Cecil, role: eldest of the Other Children, where: school, seen: "**Cecil**, who has long been nine, is in charge of the gramophone.", text: "Cheats, by watching who is near a chair. Owes a forfeit to whoever says so: the cake, or the truth about the candles."}
factions:
  - name: The Old Toys
    creature:
      name: Old toy
      plural: Old toys
      number: 2d3
      level: 0
      role: minion
      being: construct
      size: tiny
      attack: hatpin
      look: Loved to baldness, and then neglected.
      special: They move only when nobody is looking.
      doing:
        - <count> **old toys** are bandaging a bear.
        - <count> **old toys** have frozen in the middle of a drill.
      wandering: 2d3 **old toys**, out for crumbs, and suddenly lying very still.
    leader: doll
    wants: "Posy back, and him in the dustbin"
    offers: to scout ahead
    next_move: They try again for the bread in <larder>, and are chewed.
    views: {The Other Children: "Rough children, who pull arms off."}
    signs:
      - A line of lead soldiers faces down the room.
      - Alphabet bricks spell HELP HER.
      - A tiny bandage lies unrolled on the floor.
  - name: The Other Children
    creature:
      name: Dead child
      plural: Dead children
      number: 1d3+1
      level: 0
      being: undead
      size: small
      moves: [fast]
      attack: pinch
      look: Nightgowned, with flannel round their throats.
      special: They obey the rules of any game, and tell tales on hiders.
      doing:
        - <count> **dead children** are trying on paper hats, which fall through them.
        - <count> **dead children** are gazing at the jelly.
      wandering: 1d3+1 **dead children**, looking for somebody to be It.
    leader: eldest
    wants: a new girl to keep
    offers: "a good hiding place, if beaten at a game"
    next_move: They tell Mr Nobody who has the crayons.
    views: {The Old Toys: They were ours first.}
    signs:
      - Hopscotch has been chalked here, going up the wall.
      - A skipping rope turns slowly by itself.
      - Small handprints in frost run along at waist height.
rule:
  text: Whatever is drawn in this house with Posy's crayons is real, exactly as well as it is drawn. Players draw it themselves, in ten seconds, with the wrong hand. Mr Nobody can only scribble, and eats any crayon that he finds.
  taught:
    at: [entrance]
    glance: A crayon **cat** with five legs peeps out, with a red stub in its mouth.
    details: ["**Cat:** Warm, waxy, and always tripping over. It hides from Mr Nobody. For a stroke it gives up the stub, which is good for two drawings."]
  tested:
    at: [passage]
    glance: Blue **waves** have been crayoned from wall to wall, with a fin in them.
    details: ["**Waves:** Posy drew the sea on her last day, to keep the school cab from the nursery. The shark is nearly all teeth (<harm serious>), and eats only the living. A boat can be drawn, but leaks wherever the lines do not meet. Edging along the skirting needs <check climb>."]
  usable: "**Adding to him:** On a hit, a crayon gives him heavy boots or a shut mouth, until he spends a round picking it off."
scenes:
  - at: [Boot room]
    glance: A small pair of **galoshes** stands here alone.
    details: ["**Galoshes:** Mr Nobody has none. He will not go out of doors without, having been told."]
  - at: [Library]
    glance: Every **picture book** has one figure cut out.
    details: ["**Picture book:** He has been trying them as friends. They lie in a heap, and whisper that it must be drawn from life."]
  - at: [Study]
    glance: Two feet stick out from under the **carpet**.
    details: ["**Carpet:** The doctor, folded. Shaken out, he admits to telling Posy that her friend did not exist, and will own up again to his face."]
  - at: [Conservatory]
    glance: A crayon **elephant** is eating the leaves.
    details: ["**Elephant:** Posy drew it, for when she reached India. It carries two, is waterproof, and lasts until it meets anything hot."]
  - at: [Bathroom]
    glance: A crayon **handprint** has run in the damp.
    details: ["**Handprint:** Hot water softens him, and a jugful halves his speed for a minute."]
signs:
  faint: [There is a warm smell of wax., <small-things> have all been given faces., A child giggles in the thickness of the wall.]
  plain: [NOBODY DID IT is written on <surface>., A photograph shows a lawn and a nurse holding hands with nothing., A handprint with five long straight fingers has been left on <cover>.]
  strong: [The colours here do not quite reach the edges of things., A black line runs along the wall towards <lair>. It is his arm., A big soft voice is counting to a hundred and leaving some out.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **letter** waits for the post, with a stamp drawn on it.
    text: "**Letter:** A page of the book. Mr Nobody put it out for her, and cannot read. The address at the top is <lair>."
    handout: Dear Mummy, I do not have to go to school now because Mr Nobody has put me in the book. It is nice but flat. He does not like the bunjy rubber or bred. I would like to come out for tea. Love from Posy.
  - tells: truth
    at: [passage]
    glance: Two sets of **heights** are marked on the wall.
    text: "**Heights:** Posy's and his. He grew a foot for the vase, three for the parcel, and one for each other loss in <kitchen>. A foot marked “scissors” is crossed out: “owned up”."
  - tells: person
    at: [nurses]
    glance: Brown **paper** shows in the crack.
    text: "**Paper:** A parcel with Indian stamps. It holds a child's sun hat, and one half-fare ticket to Bombay, for next week."
  - tells: bargain
    at: [hall]
    glance: Long-armed **scribbles** cover one wall.
    text: "**Scribbles:** His tries at another friend. He cannot do people."
rumours:
  - {text: "The child had a friend that only she could see, until Easter.", truth: true}
  - {text: "The laundress blew into the village on Tuesday, folded, and is recovering.", truth: true}
  - {text: "Kidnappers have her, and the ransom is hidden in the house.", truth: false}
  - {text: "The postman took up a parcel three weeks ago, and handed it to the nurse.", truth: true}
  - {text: He always plays fair if you say the rules first., truth: true}
  - {text: He will vanish if you say you don't believe in him., truth: false}
countdown:
  - {when: After one hour, text: "On his first round he scribbles out the front door of <entrance>. Another can be drawn."}
  - {when: After three hours, text: "He tidies. Anybody who is still folded is put away in <cupboards>."}
  - {when: After five hours, text: "Posy's name fades from the trunk in <trunk>. The nurse cannot think whom she was nurse to."}
  - {when: After six hours, text: "He brings the book down to <school>. Six candles are lit, and something flat blows them out."}
endings:
  - "**Rub him out, or paper him over.** Posy comes out safe, and never forgives the party, or draws anything again."
  - "**Draw him a friend.** He goes into the book, and she comes out. The friend must be drawn from life, and the sitter loses every memory of being a child."
  - "**Let her be seven.** She says goodbye to him nicely, and sails. He is two feet tall and has nowhere to go, and follows the party, taking the blame for things, and growing."
