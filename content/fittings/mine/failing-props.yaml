occupants: [spiders, goblins]
was: <site-name> ran its last <ore> workings close under Pit Row, the poorest street of <town>. When the mining stopped, a crew was kept on to see to the props. Later <band> settled in the far end, and were seldom seen.
wrong: Last year <alderman> dismissed the crew to save money. Then a bounty was set on <band>, and hunters came at them down every well and cellar in the street.
way_in: The adit opens at the foot of the bank on which Pit Row stands. Every chimney up there leans towards the same spot.
throughout: Pitch dark and timbered, and never quiet. Props tick, grit patters, and carts can be heard in the street.
zones:
  The pithead: The oldest timber, where the hunters have camped.
  The workings: Under the first cellars. Here <band> have made their stand.
  The deep: Under the heaviest houses.
routine:
  - With their six holes buried, the Bounty Men have rushed the adit, and camp in <yard>. They cannot force <turn>, and <band> will not bring their young out past them.
  - <villain> stays by the king prop in <lair>, as the one threat that <town> might heed. The shorer was caught yesterday on the way to mend it, taken for a hunter, and pushed into <cell>.
without: [Main shaft, Winding room, Lamp room, Ore store, Changing room, Fan house, Gallery, Ore chute, Flooded level, Foul drift, Old men's workings, Last heading, Refuge, <ore> vein, Crib room, Sawn prop, Pit pony, Rock borer, Hanging slab, Dead man's token, Knocker, Pit rat, Covered winze, Misfire, Lump of pure <ore>, Last pay bag, Surveyor's compass, Presentation shovel, Share certificates, Dowsing fork, Smoke helmet, Sounding hammer]
rooms:
  - name: Adit
    size: [medium, large]
    facts: [long]
    suits: []
    looks:
      - glance: Rails run in under a timber arch, where a **timber truck** stands.
        details: ["**Timber truck:** With it, one person can move two props."]
        props: {post: the timber arch, cover: the truck}
        marks: [rails, cart]
  - id: yard
    zone: The pithead
    adjoins: [Adit]
    suits: []
  - id: office
    name: Assay office
    adjoins: [Adit]
    suits: []
    looks:
      - glance: A **surveyor's report** has slipped down behind the desk, and so escaped burning.
        details: ["**Surveyor's report:** It foretold all this, and <alderman> initialled it the week before insuring the street. Read out there, it would end the bounty."]
        props: {surface: the desk}
        marks: [desk]
  - id: incline
    name: Incline
    facts: [long]
    zone: The pithead
    adjoins: [Adit]
    purpose: passage
    serves: [travel]
    size: [medium]
    door: {kind: open, text: timbered tunnel}
    looks:
      - glance: The rails climb towards the street, between props with **chalk marks** on them.
        details: ["**Chalk marks:** The shorer's. A pursuer who is led under a cross takes <harm slight>."]
        props: {post: the props}
        marks: [rails, posts]
  - id: turn
    name: Turntable
    size: [medium, large]
    adjoins: [Incline]
    suits: [watch]
    looks:
      - glance: An overturned **cart** lies on the turntable, pocked by the hunters' shots.
        details: ["**Cart:** The front line. Those who come up to it with empty hands and no sack are looked over before they are attacked."]
        props: {cover: the cart, perch: the cart}
        marks: [turntable, cart]
  - id: stable
    name: Pony stable
    adjoins: [Turntable]
    suits: [sleep]
    looks:
      - glance: Brick **stalls** stand under the only arched roof in the mine.
        details: ["**Stalls:** Nothing will fall here. The young and the wounded of <band> are hidden in the last one."]
        props: {shelving: the mangers, container: the end stall, post: the stall rings}
        marks: [stalls]
  - id: cell
    name: Powder store
    size: [small]
    adjoins: [Robbed pillars]
    zone: The deep
    suits: [captives]
    looks:
      - glance: The shelves are bare of powder. The crew kept their **screw jack** here, out of the wet.
        details: ["**Screw jack:** It takes two to carry. Set beside the king prop, it bears the load for a week."]
        props: {shelving: the shelves, post: the screw jack}
        marks: [shelves]
  - id: pump
    name: Pump room
    zone: The deep
    adjoins: [Robbed pillars]
    size: [medium]
    suits: []
    looks:
      - glance: Soapy water from the street fills the **tank** of a hand pump.
        details: ["**Tank:** A cupful, carried, shivers a minute before any fall."]
        props: {water: the tank, post: the pump, cover: the tank}
        marks: [machinery, tub]
  - id: pillars
    name: Robbed pillars
    size: [large]
    zone: The deep
    adjoins: [Turntable]
    serves: [travel]
    door: {kind: open, text: tunnel with bowed props}
    looks:
      - glance: "**Pillars** of <ore> were left to hold up the street, and have been pecked as thin as apple cores."
        details: ["**Pillars:** Ten minutes with a pick wins <worth modest>, and brings every step of the countdown an hour nearer."]
        props: {post: the pillars, cover: the pillars}
        marks: [pillars]
  - id: fall
    zone: The workings
    adjoins: [Turntable]
    suits: [store]
  - id: well
    name: Street well
    size: [small]
    zone: The workings
    adjoins: [Turntable]
    dead_end: true
    suits: []
    door: {kind: open, text: cracked opening}
    looks:
      - glance: Rubble plugs the foot of a well, by which the first hunt came. Its **rope** hangs out.
        details: ["**Rope:** Sixty sound feet can be drawn free. Tied to a wedge, it pulls one from a safe distance."]
        props: {cover: the rubble}
        marks: [rubble, rope]
lair:
  name: Great stope
  adjoins: [Robbed pillars]
  dead_end: true
  size: [large]
  looks:
    - glance: Here the <ore> was richest, and least rock was left. Three red props help the **king prop**, a whole oak, bowed and splitting.
      details: ["**King prop:** If it goes, so does the street, after a minute of groaning. It will last a day, or five great blows. <villain> strikes one in each round that a fight goes badly."]
      marks: [posts]
works:
  - from: Pump room
    to: Great stope
    cause: "**Pump:** An hour's work by two dries the king prop's footing, in <there>, and gains a day."
    effect: "**Footing:** Wet clay. A hose leads to the pump in <there>."
  - from: Incline
    to: Turntable
    cause: "**Haulage rope:** The hunters have missed it, under the grit. It is still hooked to the cart in <there>. Four people can drag that away."
    effect: "**Haulage rope:** Still hooked to the cart. Pulled from <there>, it leaves the sentries in the open."
band:
  seen: "**<villain>** paces from one red prop to the next, and watches the king prop."
  talk: Lets anybody come near who carries timber and no weapon. Leaves the prop alone once the hunters have gone.
  alarm: A prop is drummed on. Those in <stable> come in one minute, all but two who stay with the young.
lock:
  door: copper-sheathed door
  key: Shorer's key
  text: The door locks itself when slammed.
  force: It can be levered off with <check force>, which brings down stones for <harm slight>.
  to: [cell]
  at: [pillars]
  found: under the tool bag
goal:
  text: It lies behind the king prop, in the shorer's coat. It shows that the three red props can be dropped safely, and where new timber would save the street. <alderman>, who is well insured, means to burn it.
traps: []
factions:
  - {name: The Bounty Men, next_move: "They rush <turn>, and another prop is broken in answer."}
people:
  - {id: shorer, where: cell}
rule:
  tested:
    at: [incline]
    details: ["**Prop:** The hunters have the knack of it. For others, squeezing by needs <check sneak>, or the fall lands on whoever is next (<harm serious>). Driving the wedge home is safe, and loud."]
  usable: "**Wedges:** Those of the red props point away from the king prop, at the path that <villain> paces. One tap of a mallet frees each. Getting clear costs <villain> that round."
clues:
  - tells: person
    at: [pillars]
    text: "**Tool bag:** It holds a mallet and six wedges, stamped <shorer>. Two heel marks lead from it to <cell>."
  - {tells: danger, at: [cell], glance: A **slate** is covered with fresh sums.}
countdown:
  - {when: After two hours, text: "The Bounty Men rush <turn>, kill two, and are driven back."}
  - {when: After four hours, text: "In answer <band> break a seventh prop, and half of <yard> falls in."}
  - {when: After twelve hours, text: "A house comes through into <fall>, with a family inside. They can be dug out in an hour."}
  - {when: After a day, text: "The king prop gives way in <lair>, and the street comes down."}
scenes:
  - at: [Miners' shrine]
    glance: Six **heaps** of stones have been scraped together here, one for each hunt.
    details: ["**Heaps:** Graves of <band>, some very small. Any bounty man but the leader would quit, on being shown them."]
  - at: [Pick smithy]
    glance: The crew left an **iron collar** here, half made.
    details: ["**Iron collar:** It was for the king prop. An hour's work finishes it, and then no blow can break that."]
  - at: [Crystal pocket]
    glance: A **cat** with a ribbon has come down through a crack.
    details: ["**Cat:** It follows whoever feeds it, and bolts a round before anything falls."]
  - at: [Roof fall]
    glance: A **lunch tin** has been lowered through a crack, on a string.
    details: ["**Lunch tin:** The shorer's mother sends it daily. It holds a pie, which the shorer would know anywhere."]
  - at: [travel, work]
    glance: A **plumb line** hangs here, well to one side of its mark.
    details: ["**Plumb line:** The shorer's. Carried along, it leans towards the king prop, in <lair>."]
brings_band: true
