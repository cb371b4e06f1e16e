occupants: [undead]
brings_band: true
titles: [The Singing Bone, All Her Own Teeth, Twice Stolen]
was: <site-name>, three hours from <town>, belonged to an anatomist, who robbed graves and sold off the best parts. When the anatomist died last winter, the specimens, dry and pickled, got down from their stands. They have been fetching their bones home ever since. One that is made whole (teeth do not count) falls to dust, gratefully.
wrong: Fifty years ago the anatomist dug up a holy midwife in the hills, and sold her jaw to <town>. Water in which it is dipped cures fever, and it sings whenever it is carried. Six days ago the dead fetched it back.
now: The Midwife, whom the dead call <villain>, is seeing the others out first. Tomorrow she will finish the last of them, and put on her jaw. It will go to dust with her.
hook: There are nine in the fever ward of <town>, and skeletons have carried off the relic that would cure them. <sexton> offers <worth rich> for the Midwife's Jaw, and advises stealth, though it sings when carried.
failure: The Midwife has her rest. Seven of the nine die.
way_in: The cart track, only ever used at night, goes on round to the back.
throughout: Scrubbed and cold, with a smell of spirits. Fine grey dust lies in the corners.
bounds: The windows are slits, for the anatomist feared relations. The wall can be climbed (<check climb hard>) to the skylight of <lair>. It opens to a knife, in full view of the slab.
zones:
  The callers' floor: Where bodies were delivered, and relations put off.
  The household: Where the dead look themselves up, wash, and keep a burglar.
  The collections: Where they wait their turn, next door to their collector.
  The workrooms: Where they are sorted and wired, and their dust is kept.
  The summit: Where they are finished.
routine:
  - About twenty of the dead are left. Each is looked up in <library>, sorted in <lab>, wired in <packing>, and given its last bone in <lair>, where the Midwife finishes about one an hour.
  - She will not lend the Jaw, since nobody would give it back, and there is always another fever. Its water keeps only an hour, and the sick cannot be moved.
  - The Hill People, her descendants, camp in <parlour>, and may visit her. They have fever at home too. She has told them no, so they mean to steal it, on a toy cart.
goal:
  text: Brown bone in a gold cage. It sings, loudly, while any person bears its weight, living or dead. The anatomist's stock number is inked inside it, and matches the one on her skull.
without: [Scrying room, Warded cell, Observatory, Summoning room, Lightning room, Roost, Falling upwards, Reading rune, Fire tile, Shrinking mat, Stray spell, Old familiar, Homunculus, Spillage, Star sapphire, Working notebook, Unicorn's horn, Silver astrolabe, Phial of dragon's tears, Stub of door chalk, Obedient rope, Borrowed shadow]
rooms:
  - name: Vestibule
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: "There is a bench, and a **weighing scale** long enough to lie on."
        details:
          - "**Weighing scale:** The anatomist paid by the pound."
        marks: [benches]
    drawn:
      - {name: weighing scale, outline: long, size: [1.6, 0.7], at: middle}
      - {mark: benches, count: 1, at: near-right}
      - {name: grave board, outline: panel, at: far}
  - id: parlour
    name: Waiting room
    adjoins: [Vestibule]
    size: [medium]
    suits: []
    looks:
      - glance: "Camp beds face a row of chairs. A **goat** is eating the upholstery."
        details:
          - "**Goat:** It could carry the Jaw in silence, and follows anyone with salt."
        marks: [chairs, hearth]
    drawn:
      - {mark: hearth, at: far}
      - {mark: cots, count: 4, at: left}
      - {mark: chairs, count: 4, at: right}
  - id: kitchen
    name: Kitchen
    adjoins: [Vestibule]
    size: [medium]
    suits: []
    looks:
      - glance: "The **copper** is much too big for soup."
        details:
          - "**Copper:** Most of the dead were boiled in it, and none will come into this room."
        marks: [cauldron, hearth]
    door: {kind: door, text: tight-fitting door}
    dead_end: false
    ways:
      - {to: outside, text: delivery door}
      - {to: lab, kind: shaft, text: body hoist, note: "It runs inside the wall, and takes one, folded, while a friend winds from below. Sent down by itself, the Jaw would ride in silence. The Hill People will not touch it."}
    drawn:
      - {mark: cauldron, name: copper, at: right, size: 1.4}
      - {mark: table, count: 1, at: left}
  - id: library
    name: Library
    adjoins: [Vestibule]
    size: [medium, large]
    suits: [watch]
    dead_end: false
    looks:
      - glance: "The anatomist's **sales book** lies open among the shelves."
        details:
          - "**Sales book:** It lists every bone sold, and most are now ticked. The Jaw went to the father of <sexton>, cheap, with no questions asked."
        marks: [shelves, lectern]
    drawn:
      - {mark: lectern, name: sales book, at: middle}
      - {mark: shelves, count: 6, at: walls}
  - id: cell
    name: Apprentice's room
    adjoins: [Library]
    size: [small, medium]
    suits: [captives]
    looks:
      - glance: "The apprentice slept here, behind a stout door, with a **lamp** always lit."
        details:
          - "**Lamp:** The dead keep it filled for their prisoner, and bring porridge from the Hill People."
        marks: [bed]
    drawn:
      - {mark: bed, at: far}
      - {name: lamp, outline: round, size: 0.3, beside: bed}
  - id: bath
    name: Bath house
    adjoins: [Library]
    size: [small, medium]
    suits: []
    looks:
      - glance: "The dead wash here before they go up. A cake of **soap** floats in the tub, in a dish."
        details:
          - "**Soap:** The anatomist's toe is hidden in it. The dish would float a jaw down the wide drain, to the ditch outside."
        marks: [tub]
    drawn:
      - {mark: tub, at: middle}
      - {mark: hatch, name: drain, size: 0.6, beside: tub, at: far}
  - id: spec
    name: Specimen room
    adjoins: [Library]
    size: [large]
    suits: [sleep]
    dead_end: false
    looks:
      - glance: "Rows of empty **stands** bear learned labels."
        details:
          - "**Stands:** Each label has been turned over, and a real name written on the back. One called by its name stops for a round."
        marks: [shelves, benches]
    drawn:
      - {mark: posts, name: stands, count: 12, at: rows}
      - {mark: benches, count: 2, at: walls}
      - {name: bell, toward: bed}
  - id: bed
    name: Bedchamber
    adjoins: [Specimen room]
    size: [medium]
    suits: []
    looks:
      - glance: "The dead **anatomist** lies awake in bed."
        details:
          - "**Anatomist:** Cannot rest, since the specimens have hidden a toe. For the toe, or a promise to look, gives up a purse (<worth modest>), and says that half of the Jaw would cure one in two."
        marks: [great-bed]
    drawn:
      - {mark: great-bed, at: far}
      - {name: bell pull, beside: great-bed}
      - {mark: wardrobe, at: right}
  - id: lab
    name: Laboratory
    adjoins: [Specimen room]
    size: [medium, large]
    suits: [store]
    dead_end: false
    looks:
      - glance: "Recovered **bones** lie in sets on the dissecting table."
        details:
          - "**Bones:** Mixing them up delays the Midwife by six hours. Painted gold, a spare jaw would pass for hers, from ten feet."
        marks: [long-table, bones]
    drawn:
      - {mark: slab, size: [1, 2.6], at: middle}
      - {mark: bones, upon: slab}
      - {mark: shelves, count: 3, at: walls}
  - id: packing
    name: Workshop
    zone: The workrooms
    adjoins: [Laboratory]
    size: [medium]
    suits: []
    looks:
      - glance: "Drills and **silver wire** lie on a bench."
        details:
          - "**Silver wire:** For joints (<worth modest>). The last length is labelled Jaw."
        marks: [workbench]
    door: {kind: arch, text: wide arch}
    dead_end: false
    ways:
      - {to: loft, text: plank door}
    drawn:
      - {mark: workbench, at: far}
      - {mark: shelves, count: 1, at: walls}
  - id: loft
    name: Drying room
    zone: The workrooms
    adjoins: [Laboratory]
    door: {kind: door, text: slatted door}
    size: [medium]
    suits: []
    dead_end: false
    looks:
      - glance: "Bones were dried on these shelves. They now hold rows of **jars**."
        details:
          - "**Jars:** The dust of those who are finished, each addressed to a churchyard. The Midwife frets that nobody will be left to deliver them."
        marks: [racks, urns]
    drawn:
      - {mark: shelves, name: jars, count: 2, at: walls}
      - {name: purse, trap: true, at: middle}
lair:
  name: Anatomy theatre
  zone: The summit
  adjoins: [Drying room]
  size: [medium, large]
  looks:
    - glance: "Benches line the wall. A slab with a pillow on it lies under a skylight. A **stand** beside it is hung about with loose teeth on threads."
      details:
        - "**Stand:** The Jaw rests here. A thief who brushes a thread takes the weight of its tooth, which sings. Getting through needs <check sneak hard>, or a pole."
      marks: [slab, benches]
  drawn:
    - {mark: slab, at: middle, size: 1.6}
    - {name: skylight, outline: overhead, upon: slab, size: 2}
    - {name: stand, outline: round, size: 0.7, beside: skylight, at: far, trap: true}
    - {mark: benches, count: 12, at: walls}
works:
  - {from: Kitchen, to: Library, by: "", cause: "**Flue:** It runs up inside the wall, and leaks into <there>. A fire under the copper sends up a smell that drives the dead from that room.", effect: "**Flue:** A crack in the wall smells faintly of the copper in <there>."}
  - {from: Bedchamber, to: Specimen room, by: "", cause: "**Bell pull:** Those in <there> get back on their stands for ten minutes, from habit.", effect: "**Bell:** The anatomist rang it from <there>, before coming to inspect."}
lock:
  door: stout oak door
  key: Apprentice's key
  text: It has a vertebra for a fob.
  force: Picking it needs <check tinker>. The prisoner gives advice through the keyhole.
  to: [cell]
  at: [spec]
  found: hung on an empty stand
traps: []
people:
  - {id: sexton, role: "who kept the Jaw, and knows how it was come by"}
  - id: thief
    where: cell
    text: Got as far as picking up the Jaw. Has been made to wash behind the ears. Given back the roll of picks, will get it off its stand in silence, for a third of the fee.
  - id: pilgrim
    where: parlour
    at: [parlour]
    text: Has lost four of a family to what the Jaw cures, and is ashamed to be robbing a grandmother. Will lend the cart, which carries it silently. Once outside it is a race, and the party are told so.
band:
  wants: to be whole, and done
  offers: a visit by the Midwife to the nine, if the party swear to bring her back and deliver the jars
  next_move: They send the next one upstairs.
  view: Her family. They mean well, and want watching.
  seen: "**<villain>**, small, aproned and jawless, is holding a patient's hand."
  talk: Writes on a slate, briskly. Was on call all her life, and her jaw has been ever since. Needs a reason to trust anyone from <town>, such as hearing them say aloud that it is her jaw.
  fights: Goes for whoever has the Jaw, and takes them by the ear.
  alarm: Wired joints jangle from floor to floor. In five minutes those in <sleep> arrive.
  posts:
    watch: {doing: looking up their own numbers, text: "They ask whether the party have come to return anything. Callers who leave their sacks here may go up."}
    sleep: {doing: "sitting in a queue, with tickets", text: "They are as nervous as brides. None will risk a breakage now, and they fight only for the Midwife's sake."}
    store: {doing: trying on fingers, text: "It is fiddly work, and they are grateful for help. Ten minutes of it earns an introduction upstairs."}
  wandering: [carrying a jar with great care, looking under things for a kneecap, saying goodbye to everyone]
factions:
  - name: The Hill People
    wants: the Jaw back in the hills, and working
    view: We are sorry for them. But our children are alive.
rule:
  text: The Jaw and its loose teeth sing while a person bears their weight, and bring the nearest of the dead at a run. Thrown, rolled, floated or carried by an animal, they are silent.
  taught:
    glance: A **chip of tooth** lies where the dead dropped it.
  tested:
    at: [loft]
    details: ["**Purse:** An alarm, set since the burglar came. It holds <worth trifle>, and a back tooth sewn into the lining, which bellows when lifted. <1d4+1> of the dead come for whoever has it."]
  usable: "**Teeth:** Since the burglar, the dead fall on whoever is singing, without stopping to look. A tooth slipped into the Midwife's apron (<check sneak>) gives three rounds of that."
signs:
  faint: ["A snip of silver wire lies here.", "A specimen label has been torn off, and stamped on.", "A flake of gold leaf clings to <post>."]
  plain: ["A small heap of dust has been swept up, tenderly.", "A queue ticket has been dropped here.", "A parcel has been opened here. It held a rib."]
  strong: ["So near the Jaw, the party's aches and sniffles fade.", "A slate says NEXT, PLEASE.", "Clean towels have been put out."]
clues:
  - {tells: truth, at: [entrance], glance: "A carved **grave board** leans here.", text: "**Grave board:** The Hill People brought it. It shows a woman holding a baby, and has been split by a spade."}
  - tells: deadline
    at: [spec]
    glance: A **list** is pinned up.
    text: "**List:** The order of going, with a time by each name. The last is this time tomorrow."
    handout: Wash first. Bring all your bones. Nobody is to be frightened, I have done this hundreds of times, only in the other direction. Myself last.
  - {tells: person, at: [lab]}
  - {tells: bargain, at: [packing], glance: "A midwife's **bag** has been packed, and half unpacked.", text: "**Bag:** It holds nine clean cups. She heard about the fever ward from the burglar, and has nearly gone twice."}
rumours:
  - {text: "The thieves could be heard for two miles.", truth: true}
  - {text: "In processions the Jaw always rode on a donkey.", truth: true}
  - {text: "The school's skeleton walked out last month, and left a note.", truth: true}
  - {text: "<sexton> has hired somebody already.", truth: true}
  - {text: "It keeps quiet for the pure in heart.", truth: false}
  - {text: "The anatomist is raising an army.", truth: false}
countdown:
  - {when: After four hours, text: "The Midwife takes the Jaw off its stand in <lair>, to polish it. For ten minutes nobody heeds any singing."}
  - {when: After eight hours, text: "The Hill People try their cart. It overturns on the stairs, and two join <thief> in <cell>."}
  - {when: After twenty hours, text: "The last sentries leave <library> and go up, letting out the prisoners on the way."}
  - {when: After a day, text: "The Midwife lies down in <lair>, and puts on her jaw."}
endings:
  - "**Steal it for <town>.** The nine recover. The Midwife is left alone in the tower, and comes for it every night."
  - "**Take her to the ward.** She cures the nine, and scolds the nurses. <sexton> tries to lock her in. If the party keep their word she goes to her rest, and there is no fee."
  - "**Break it in two.** The town and the hills each cure one in two. She can never be whole, and knows who did it."
scenes:
  - {at: [Storeroom], glance: "Muddy **spades** stand here.", details: ["**Spades:** Wooden, for quiet digging."]}
  - {at: [Study], glance: "**Letters** from customers lie here.", details: ["**Letters:** All complain of burglary by their own purchases."]}
  - {at: [Dining room], glance: "The knives have lost their **handles**.", details: ["**Handles:** They were somebody's, and have been claimed."]}
  - {at: [Herb room], glance: "The **lavender** has all been picked.", details: ["**Lavender:** A sprig goes into each jar."]}
  - {at: [Menagerie], glance: "The **cages** stand open.", details: ["**Cages:** The Midwife did the animals first."]}
layout:
  rooms:
    Vestibule: [10, 14, 9, 5]
    Kitchen: [10, 10, 9, 4]
    Waiting room: [19, 13, 6, 3]
    Library: [10, 10, 9, 5]
    Apprentice's room: [10, 15, 5, 4]
    Bath house: [15, 15, 4, 4]
    Specimen room: [10, 10, 9, 5]
    Bedchamber: [10, 15, 9, 4]
    Laboratory: [10, 10, 9, 5]
    Workshop: [10, 15, 4, 4]
    Drying room: [14, 15, 5, 4]
    Anatomy theatre: [10, 10, 9, 9]
  doors: {Library: [10, 14], Specimen room: [10, 14], Laboratory: [10, 14], Anatomy theatre: [16, 17]}
