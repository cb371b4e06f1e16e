occupants: [townsfolk]
was: <site-name> stands on the high road, a day from <town>. The Reds rob the road to one side of it and the Greys to the other, and both have always been able to drink here, on different nights. <band> have relations in each.
way_in: Reds are camped in the field on one side of the road, and Greys in the field on the other. Both watch the party go in.
throughout: Low beams and leaning floors, hung with bunting that somebody has dipped in ink. Everybody stops talking when anybody else comes in.
zones:
  The public rooms: Where the Reds are kept, and the house goes on serving.
  The bedrooms: Where the Greys are kept, and the peace was to be signed.
  The cellars: Neutral ground, where the weapons are kept and the household sleeps.
routine:
  - Only the leaders and a few guards lodge inside, and neither will be first to leave. They tossed for quarters, and the Reds got <stables> and the Greys <best>. All their weapons are locked in <arms> until the truce ends.
  - <band> feed both sides, in separate sittings. The leaders speak only through the Go-Between, who has been lent <lair>, and comes and goes at all hours unremarked. No member of a gang may take a candle.
without: [Dormitory, Landlord's room, Bathroom, Pledged ring, Thick-bottomed glass, Spit dog, Fighting pit, Hidden cellar, Brewhouse, Linen room, Poacher's gun, Drayman's drop, Bilker's board, Cellar hob, Landlord's peacemaker, Mail bag, Low beam, Week's takings, Silver punch bowl, Traveller's samples]
rooms:
  - id: porch
    name: Porch
    suits: [watch]
    looks:
      - glance: Red scarves hang on one row of **pegs**, and grey coats on another, above a settle.
        details: ["**Pegs:** Both gangs note which row strangers use. One peg stands alone between them, worn bright."]
        props: {post: the pegs, cover: the settle}
        marks: [benches]
  - id: taproom
    name: Taproom
    entrance: false
    adjoins: [Porch]
    suits: [store]
    looks:
      - glance: A chalk line runs across the floor and over the counter. The **slate** hangs by the hearth.
        details: ["**Slate:** Last night's last entry is one jug and two cups, to the victim, for an old friend. Neither leader is anybody's old friend."]
        props: {surface: the counter, hearth: the hearth}
        marks: [counter, hearth]
  - id: kitchen
    name: Kitchen
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: The peace **cake** stands uncut on the table, iced in red and grey.
        details: ["**Cake:** Those who have eaten of one cake may not fight that day. It has forty slices, and need not be recognisable."]
        props: {surface: the table, hearth: the hearth}
        marks: [table, hearth]
  - name: Inn yard
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: A **handkerchief** has been rinsed at the pump, and dropped behind the trough.
        details: ["**Handkerchief:** It wiped blood from something thin. One corner is stained with two inks."]
        props: {water: the trough, post: the pump}
        marks: [well, trough]
  - id: stables
    name: Stables
    adjoins: [Inn yard]
    suits: []
    looks:
      - glance: Bedrolls fill the stalls. A long **bundle** has been pushed under the hay, badly.
        details: ["**Bundle:** Six weapons, smuggled in since the murder. To keep it from the Greys, <red> will grant one favour."]
        props: {cover: the stalls}
        marks: [stalls, hay]
  - id: passage
    name: Bedroom passage
    adjoins: [Taproom]
    suits: []
    looks:
      - glance: Boots stand outside the doors, uncleaned since the murder. A **tray** of notes lies on a table.
        details: ["**Tray:** One, from the Reds, says, We are glad of your loss. Held to the light, glad was sorry."]
        props: {surface: the table}
        marks: [table]
  - id: table
    name: Club room
    zone: The bedrooms
    depth:
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: The long table is laid with a red and grey cloth. The **treaty** lies on it unsigned, beside two **cups**.
        details:
          - "**Treaty:** It binds both gangs, if the leaders sign in each other's sight."
          - "**Cups:** The victim poured for a friend last night. The guest's handle is turned to the left."
        props: {surface: the table}
        marks: [long-table]
  - id: bedroom
    name: Guest room
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: The **victim** is laid out on the bed, in a clean shirt.
        details: ["**Victim:** The hands are unmarked, and the face is patient. Whoever it was came close, and was expected."]
        props: {surface: the bed, container: the wardrobe}
        marks: [bed, wardrobe]
  - id: best
    name: Best bedroom
    adjoins: [Bedroom passage]
    suits: []
    looks:
      - glance: Twenty years of **letters** from the Reds are sorted on the four-poster.
        details: ["**Letters:** All are vile. <grey> lent the victim a bundle last week, and has been wondering why."]
        props: {surface: the bed, hearth: the fireplace}
        marks: [great-bed, hearth]
  - name: Beer cellar
    adjoins: [Taproom]
    suits: [sleep]
    looks:
      - glance: Mattresses lie between the barrels. A **board** lists the feud's dead, with what each still owes.
        details: ["**Board:** There were none in one winter. Any of <band> recall it as the winter when the Go-Between was ill."]
        props: {cover: the barrels}
        marks: [barrels]
  - id: arms
    name: Wine cellar
    zone: The cellars
    depth:
    adjoins: [Beer cellar]
    suits: []
    looks:
      - glance: Both gangs' **weapons** fill the bottle racks, with a list.
        details: ["**Weapons:** Enough for sixty. By the list, everyone was searched on arriving except the Go-Between. Canes were let by. With these gone, the battle would be a brawl."]
        props: {shelving: the racks}
        marks: [shelves]
lair:
  name: Cellarman's room
  zone: The cellars
  adjoins: [Beer cellar]
  dead_end: true
  door: {text: door with two letter slots}
  size: [medium]
  looks:
    - glance: A travelling **desk** stands by the bed, with two inks, two seals and a kettle.
      details: ["**Desk:** Its false bottom holds the letter case. The Go-Between has not been able to burn the best work of a lifetime."]
      props: {surface: the desk}
      marks: [desk, bed]
works:
  - from: Cellarman's room
    to: Club room
    cause: "**Corked pipe:** For ordering wine, from <there>. The Go-Between, who boasts readily in private, would not notice if the cork were drawn."
    effect: "**Speaking pipe:** With the cork drawn in <there>, all here would hear every word said at that end."
  - from: Kitchen
    to: Club room
    cause: "**Dish lift:** It winds one small person to <there>, unseen. It was found at the bottom this morning."
    effect: "**Dish lift:** It goes to <there>. Neither leader would fit in it."
lock: {door: twice-sealed lattice door}
people:
  - {id: victim, role: "the peacemaker, now dead", where: bedroom, seen: "A card on the door says **<victim>**, Not To Be Called.", text: "Was the only person to have taken tea with both leaders. The burial waits on the truce."}
  - {id: red, where: stables, at: null}
  - {id: grey, where: best, at: null, text: "Was summoned to <table> by a note over <red>'s name, found the body, and ran. Shown the victim's pocket book, will agree to meet <red>."}
clues:
  - {tells: weakness, at: [bedroom], glance: "The victim's coat hangs in the wardrobe, with a **pocket book** in the lining."}
  - {tells: where, at: [kitchen], text: "**Brass buckle:** Torn from the victim's letter case, on the catch of the dish lift. The catch has been oiled, with cellar grease from <lair>."}
rule:
  tested: {at: [taproom]}
scenes:
  - at: [Snug]
    glance: A red **scarf** and a grey glove have been pushed out of sight together.
    details: ["**Scarf:** Two young lovers meet here. To keep it quiet, either will carry a message to their own leader, unaltered."]
  - at: [Coach shed]
    glance: Each gang's **peace gift** has been left here, marked REFUSED.
    details: ["**Peace gift:** Neither was ever offered. Both refusals are smudged, as by a left hand. Delivered, either gift wins a hearing with a leader."]
  - at: [Wash house]
    glance: The **shears** here have been borrowed, and put back in the wrong place.
    details: ["**Shears:** Red and grey fluff is caught in the hinge. One person cut both rags, so neither was torn from a killer."]
  - at: [Pantry]
    glance: A grey **glove** has been pushed behind the crocks.
    details: ["**Glove:** It is bloody, and a right hand's. The Reds would hang <grey> on it."]
  - at: [Ice house]
    glance: Two **wreaths** are keeping fresh here, one from each gang.
    details: ["**Wreaths:** Each leader wrote the card in person, and both are kind. Shown the other's, a leader says, That is not like the letters."]
brings_band: true
hook: <victim> was murdered in <site-name>, and in twelve hours the truce between two gangs ends. <widow> offers <worth rich> for the killer's name and the victim's missing letter case. Everyone else is somebody's cousin.
band:
  at: taproom
  seen: "**<leader>** is behind the counter, wiping the same glass."
  talk: Will not name a gang, but answers anything else, and needs no candle.
  alarm: A raised voice brings the Reds from <stables> and the Greys from <best> in two minutes. Each blames the other.
