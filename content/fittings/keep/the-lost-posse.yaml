occupants: [bandits, soldiers, goblins]
was: <site-name> was built to take tolls on the road, two hours from <town>. It has had no lawful garrison for a lifetime, but <band> have kept up the tolls.
way_in: The toll bar is up, for the first time in years. Somebody has planted geraniums along the wall.
throughout: Cold stone and fresh whitewash. Every skull that was on a spike has had a flowerpot put over it.
zones:
  The outer ward: Where <band> are learning to be deputies.
  The inner ward: Where the guests are kept comfortable, and kept.
  The lord's floor: Where <villain> is getting ready for public life.
routine:
  - <band> have promised to leave <town> alone until the vote, and mostly live on the Committee's hampers. Strangers have no vote, and are still fair game.
  - The hostages in <cells> are called guests, and have signed to say so. Each writes home daily, and the families dare not tell. <villain> really means to let them go.
  - The Committee are supposed to be away on business. They lodge in <committee>, read the letters, and send them on to <town>.
without: [Kennels, Kitchen, Granary, Garderobe, Council chamber, Dead sapper, Tipping floor, Lime pot, Half a ransom, Traitor's purse, Stumble step, Granary rat, Loving cup, Tourney helm, Set crossbow, Old mastiff, Jackdaw, Listening drum]
rooms:
  - name: Gatehouse
    suits: []
    looks:
      - glance: "A raised portcullis hangs over a toll bench. Eight **hats** hang on a row of nails."
        details: ["**Hats:** The posse's. Eight were trapped here, between the portcullis and a yard full of weapons. The ninth had stopped outside, to tie a lace."]
        props: {post: the portcullis, cover: the toll bench}
        marks: [benches]
  - name: Winch room
    adjoins: [Gatehouse]
    suits: []
    looks:
      - glance: A **stool** stands by the winch, at a spy hole.
        details: ["**Stool:** Chalked underneath: Drop it when <hero> ties a lace."]
        props: {post: the winch, cover: the winch}
        marks: [winch]
  - id: yard
    name: Courtyard
    adjoins: [Gatehouse]
    suits: [watch]
    looks:
      - glance: Footprints are painted on the ground for marching practice, round a post with a **drill manual** on a string.
        details: ["**Drill manual:** Given one of its orders in a parade voice, any of <band> obey once, before thinking."]
        props: {post: the post}
  - name: Stables
    adjoins: [Courtyard]
    dead_end: true
    suits: []
    looks:
      - glance: The posse's **mule** has eaten its way through two of the stalls.
        details: ["**Mule:** It would carry the lame baker, and knows the way home."]
        props: {cover: the stalls}
        marks: [stalls]
  - id: committee
    name: Guardroom
    adjoins: [Courtyard]
    dead_end: true
    size: [medium]
    suits: []
  - name: Barracks
    adjoins: [Courtyard]
    dead_end: true
    suits: [sleep]
    looks:
      - glance: A furniture **catalogue** lies open among the plank bunks, at the feather beds.
        details: ["**Catalogue:** Each of <band> has initialled one. A written promise of a bed and a pardon would bring most of them over."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: hall
    name: Great hall
    adjoins: [Courtyard]
    suits: []
    looks:
      - glance: The swearing-in has been rehearsed on the dais, with a straw **mayor**. Hampers cover the long table.
        details: ["**Mayor:** It wears real town clothes. Propped up somewhere else, in a poor light, it passes for a witness."]
        props: {surface: the long table, cover: the hampers}
        marks: [long-table, dais]
  - id: armoury
    name: Armoury
    adjoins: [Great hall]
    suits: [store]
    looks:
      - glance: The posse's **weapons** stand in a rack, each with its owner's name.
        details: ["**Weapons:** Eight, all spoiled beforehand by <hero>, who offered to clean them. An hour's work, or <check tinker>, puts them right."]
        props: {shelving: the rack}
        marks: [racks]
  - id: cells
    name: Cells
    adjoins: [Great hall]
    suits: [captives]
    size: [large]
    facts: []
    looks:
      - glance: Chintz has been hung over the damp. There are cots, a writing table, and a **visitors' book**.
        details: ["**Visitors' book:** All eight have written, Very comfortable. The dates prove that they outlived the battle in which they died."]
        props: {surface: the writing table}
        marks: [cots]
  - id: ante
    name: Antechamber
    adjoins: [Great hall]
    suits: []
    looks:
      - glance: A **bench** has been put out for the public, who are expected soon.
        details: ["**Bench:** The leg irons on it have been wrapped in ribbon. They still lock."]
        props: {surface: the bench}
        marks: [benches]
  - name: Watchtower
    adjoins: [Antechamber]
    tags: [turret, outdoor, bare]
    suits: []
    looks:
      - glance: A **spyglass** on the parapet is trained on the road from <town>.
        details: ["**Spyglass:** The lookout is off being measured for a uniform."]
        props: {cover: the parapet}
lair:
  name: Solar
  adjoins: [Antechamber]
  looks:
    - glance: Old **wanted notices** are displayed over the hearth, in order of price. A speech is pinned up by the bed.
      details: ["**Wanted notices:** The whole career of <villain>. The speech is about being tired of running, and seems to be meant."]
      props: {cover: the bed, hearth: the hearth}
      marks: [great-bed, hearth]
works:
  - from: Watchtower
    to: Courtyard
    cause: "**Bell wire:** Three pulls mean voters, and <band> line up in <there> for ten minutes."
    effect: "**Muster bell:** It is rung from <there>. At three strokes, all of <band> parade here unarmed, smiling."
  - from: Winch room
    to: Gatehouse
    cause: "**Pawl:** One blow drops the portcullis in <there>, and keeps <villain> from the vote."
    effect: "**Chain:** It runs to <there>, where the portcullis is dropped."
band:
  seen: "**<villain>** is taking an oath in front of a mirror, with the wrong hand up."
  talk: "Receives any member of the public at once, and practises being fair to them."
  alarm: "The cry is Visitors. In two minutes those in <sleep> come, and look round for voters before they start."
  orders:
    watch: "to find out, before anything rough, whether any of the party votes in <town>"
    sleep: "to wake up respectable"
lock:
  door: iron door marked GUESTS
  key: Guest room key
  text: It has a new brass tag, numbered 1.
  force: Lifting the door off its pins needs <check force hard>, or none with the guests pushing.
  to: [cells]
  at: [yard]
  found: with the sentries
people:
  - {id: chief, where: cells}
clues:
  - {tells: truth, glance: "A **coat** has been stuffed deep into the drawbar's socket, with three holes through one sleeve."}
  - {tells: danger, at: [hall]}
  - {tells: bargain, at: [ante]}
rule:
  tested:
    at: [hall]
    glance: A **sign** says THIS WAY FOR VISITORS, and points behind a canvas screen.
scenes:
  - at: [Smithy]
    glance: Deputies' **stars** are being cut here, out of old tins.
    details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
  - at: [Muniment room]
    glance: Blank **warrants** have been filled in here, ready for the first day.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
  - at: [Chapel]
    glance: The floor has been marked out with **string**, in eight lengths of six feet.
    details: ["**String:** It is tied with rosette ribbon. The Committee told <band> that the guests are to have new beds."]
  - at: [Well room]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three. <villain> comes to bathe alone in eleven hours, and takes off the badge to do it."]
  - at: [Postern]
    glance: A row of **masks** hangs here, with rosettes on.
    details: ["**Masks:** The Committee wear them to come and go. <band> have orders not to notice anyone in one."]
brings_band: true
