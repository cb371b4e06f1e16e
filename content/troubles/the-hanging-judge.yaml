name: The hanging judge
about: A dead judge is trying a whole town for a lynching, in alphabetical order.
themes: [frontier]
site: boomtown

creatures:
  - name: Stray rope
    plural: Stray ropes
    number: 1d3+1
    at: [Livery stable, Church]
    level: 1
    role: skirmisher
    size: small
    attack: noose
    look: Lariats and clotheslines, with one end raised.
    wants: [to hear a fib]
    special: They follow whoever talks most, and strike at any exaggeration. Tied in a bow, one lies still.
    doing: ["<count> **stray ropes** have stopped to listen.", "<count> **stray ropes** are practising a slip knot."]
    wandering: 1d3+1 **stray ropes**, keeping within earshot.
titles: [Court Is in Session, The Judge Rides Circuit, Twelve Good Men and Dead]
tags: [law, dead]
was: Judge Absalom Thorne hanged a hundred and six people in this district, and was thought a little soft.
wrong: "He died with one case unfinished: a lynching, at which the whole town was present. He has come back to hear it."
now: With a jury of the hanged, <villain> is trying the citizens in alphabetical order, and wants to reach Z by dawn. That is in six hours. Only one of them tied the knot.
hook: <lawyer> has been appointed for the defence, and is drunk. The prisoners' families have raised <worth 220> for whoever gets <goal> printed and put in evidence.
failure: The town is found guilty. Travellers remark on the avenue of poles, and how the wind sets everything swinging together.
villain:
  name: Judge Thorne
  unique: true
  level: 7
  role: leader
  being: undead
  armour: light
  attack: gavel
  look: A long black coat with a skull in it, and a gavel made from a gallows peg.
  wants: [the docket cleared]
  special: Whoever he finds in contempt makes <save dodge> or is hoisted by the neck, for <harm slight> a round. He must rule on every objection, which takes his round, but each can be used only once.
  doing:
    - "**Judge Thorne** is sentencing a fly."
    - "**Judge Thorne** is testing a rope, and finding it lenient."
goal:
  name: The lynching photograph
  text: A glass plate, still in its holder, impounded unseen among the exhibits. Printed at <studio>, it shows the mayor holding the rope, and a dozen people with knives out, trying to reach it. The court releases an exhibit for one hour, against a hostage.
throughout: Midnight, with a lamp in every other house. Whatever rope has not been burnt is moving. People speak slowly, and leave sentences unfinished.
way_in: The fence posts along the road have each been chalked with a name.
zones:
  The edge of town: Where the lynching was done, and where those who would run are stopped.
  Main street: Shops kept by the N's to the Z's, and the empty ones between.
  The far end: The court, and what supplies it.
routine:
  - The judge never leaves <lair>. He asks each prisoner only "Were you there?", and believes exhibits, never one defendant against another. The jurors fetch the next, and trouble no citizen out of turn.
  - Those still free haul ice from <icehouse> to keep their neighbours alive. Many know who tied the knot, but the court would not listen, and the mayor holds their mortgages. Silence is no lie.
without: [Hanging tree, Tent camp, Corral, Hanged man's boots, The first nugget, Railroad pass, Deed to a corner lot, Dust devil, Buzzard, Rattlesnake, Sweating dynamite, Bear trap, Set gun, Drunk, Coyote, Powder house, Field glasses, Presentation revolver, Prospect hole, Boot hill, Assay office, Stray goat, Poke of gold dust, Sleeve derringer]
rooms:
  - name: Stage depot
    aka: [Railway halt]
    entrance: true
    looks:
      - glance: Families sit on their trunks by a harnessed stage. Its **reins** have wound themselves round the wheels.
        details: ["**Reins:** They trip any citizen who makes for the open range. Strangers may still go. So may children, but they will not."]
        props: {container: the stagecoach, cover: the trunks}
        marks: [shop, wagon]
  - id: office
    name: Law office
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: Every book on the shelves is hollow, and has held a bottle, except the **Territorial Code**.
        details: ["**Territorial Code:** Ten minutes with it gives three sound objections. Whoever carries it is counsel, and cannot be arrested before the verdict."]
        props: {shelving: the bookshelves, surface: the desk}
        marks: [shop]
  - id: studio
    name: Photographer's
    zone: Main street
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: A painted balcony stands before a camera. The mayor's friends came too late for the plate and smashed the rest, but missed the **darkroom**.
        details: ["**Darkroom:** A print takes twenty minutes and <check tinker>, or the photographer. A door opened at the wrong moment spoils it, and the mayor knows that."]
        props: {cover: the painted balcony, container: the darkroom}
        marks: [shop]
  - id: pole
    name: Lynching hoist
    aka: [Freight yard]
    zone: The edge of town
    adjoins: [Stage depot]
    looks:
      - glance: The freight hoist has a groove worn in its crossarm. A **knot** still hangs there, and flowers have been left by night.
        details: ["**Knot:** A sailor's, and tied left-handed. There is one left-handed person in town who has been to sea, and he wears a sash."]
        props: {post: the hoist, perch: the crossarm}
        facts: [outdoors]
        marks: [gallows]
  - id: icehouse
    name: Ice house
    zone: The far end
    adjoins: [Court road]
    dead_end: true
    door: {kind: path, text: wet sawdust path}
    looks:
      - glance: The racks are half empty. A **stove** has been dragged in among the last blocks, and lit.
        details: ["**Stove:** The mayor says that it loosens the blocks. Thin ice means fewer witnesses. His helpers would turn on him if that were said aloud."]
        props: {shelving: the ice racks, hearth: the stove}
        marks: [hut, crates]
  - id: street
    name: Main street
    zone: Main street
    adjoins: [Lynching hoist, Stage depot]
    looks:
      - glance: Half of the shops stand open and dark. **Children** sit along the boardwalk in their nightshirts.
        details: ["**Children:** Too young to be charged, or to be heard in court. Some saw the lynching from a roof, and will say who had knives out, and what for."]
        props: {post: a hitching rail, cover: the boardwalk}
        facts: [outdoors]
        marks: [street]
  - id: road
    name: Court road
    aka: [Mine road]
    zone: The far end
    adjoins: [Main street]
    looks:
      - glance: Sledge tracks shine wet in the lamplight. A **queue** of relatives waits by the roadside with dry socks.
        details: ["**Queue:** Any of them will stand hostage for an exhibit, if asked by someone with a plan."]
        props: {post: a lamp post}
        facts: [outdoors]
        marks: [street, crates]
  - id: house
    name: Mayor's house
    aka: [Owner's mansion]
    zone: The far end
    adjoins: [Court road]
    dead_end: true
    looks:
      - glance: A ship in a bottle stands on a **sea chest**. Every cord in the house has been burnt in the grate.
        details: ["**Sea chest:** It holds the payroll that Navarro was hanged for (<worth rich>), and the mortgage of everyone who might talk. In court the payroll hangs the mayor, but only the print clears the rest."]
        props: {container: the sea chest, hearth: the grate}
        marks: [hall, garden]
  - id: shack
    name: Navarro's shack
    zone: The edge of town
    adjoins: [Lynching hoist, Stage depot]
    dead_end: true
    purpose: living
    looks:
      - glance: The floor was torn up by people looking for a stolen payroll. A **time card** is still on its nail.
        details: ["**Time card:** Navarro was down the mine when the payroll went. The mayor countersigned it. As an exhibit, it clears Navarro and gets <house> searched."]
        props: {surface: the cot}
        marks: [hut]
  - id: saloon
    name: Saloon
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The bartender, Young, is serving people who drink without a word. A **coffee pot** is on.
        details: ["**Coffee pot:** Enough for the two cups that <lawyer> needs. It goes free to anyone acting for the defence."]
        props: {surface: the bar, cover: the bar}
        marks: [inn]
  - id: grocery
    name: General store
    adjoins: [Main street]
    dead_end: true
    looks:
      - glance: The storekeeper, Wheeler, has burnt all his rope, and is selling **stiff collars**.
        details: ["**Stiff collars:** <price 2>, lined with stovepipe. One keeps off the harm of a noose for three rounds."]
        props: {surface: the counter, shelving: the shelves}
        marks: [shop]
lair:
  name: Night court
  adjoins: [Court road]
  looks:
    - glance: A bench has been built of coffins, in the ore barn. **Nooses** hang in rows, each with a name tag, above a **witness chair** and a **jury box**.
      details:
        - "**Nooses:** Forty citizens, the A's to the M's, are in them, on tiptoe, on blocks of melting ice. The judge does not like to be hasty."
        - "**Jury box:** Four hanged jurors sway here, and only listen. The rest are out as bailiffs."
        - "**Witness chair:** Nobody can be harmed while giving evidence in it. The judge cross-examines about the witness's whole life."
      props: {surface: the bench, cover: the jury box}
      marks: [barn, gallows]
works:
  - {from: Lynching hoist, to: Night court, cause: "**Crossarm:** Taken down, with the knot on it, it must be admitted as an exhibit in <there>.", effect: "**Exhibit table:** Given the knot from <there>, the judge has the whole town tie one. That gains an hour. The mayor has a sudden sprain, and dares not say so aloud."}
  - {from: Ice house, to: Night court, cause: "**Ice sledge:** It takes a load to <there> every hour, and is never searched. With the stove out, the ice lasts until dawn.", effect: "**Ice:** It comes by sledge from <there>. The court will let anyone who brings some go along the rows, and talk."}
lock:
  door: gate in spiked railings
  key: Mayor's key
  text: He has let nobody in since the payroll went, not even the cook.
  force: Climbing needs <check sneak>, or the neighbours run to tell him.
  to: [house]
  at: [mayor]
  found: pinned behind <mayor>'s sash
traps:
  - name: Mayor's set gun
    at: [Mayor's house]
    tell: A **wire** runs from the chest's lid into the wall.
    trigger: Lifting the lid.
    effect: A shotgun behind the wallpaper deals <harm serious>.
    bypass: Unhook it. The hook is on the left.
people:
  - {id: lawyer, name: Lucius Tuttle, role: counsel for the defence, where: office, seen: "**<lawyer>** is lying under the desk, addressing it.", text: "Brilliant for the one hour between the second coffee and the shakes. Was at the lynching, and held the coats."}
  - {id: mayor, name: Mayor Zywicki, role: who until Tuesday was Mayor Abernathy, where: icehouse, seen: "**Mayor Zywicki**, in his sash, is feeding in kindling, left-handed.", text: "Stole the mine's payroll, blamed Navarro, and tied the knot. Meets any plain question with another. Dares not ask the court for the plate. Offers <worth rich> to whoever borrows it, and would drop it."}
  - {id: photographer, name: Ida Voss, role: who took the picture, where: studio, seen: "**<photographer>** is hiding under the camera's black cloth.", text: "Called out to hold still for eight seconds, and from habit everyone did, even those running up with knives. It was eight seconds too long."}
  - {id: foreman, name: Eli Navarro, role: "the lynched man, and foreman of the Jury", where: pole, seen: "**Eli Navarro**, the lynched man, is reading the cards on the flowers.", text: "Had a sack on his head, and does not know who did what. Cannot bear to sit in court until the verdict. Would be very glad to hear that anybody tried to stop it."}
factions:
  - name: The Jury
    creature:
      name: Juror
      plural: Jurors
      number: 1d2+1
      level: 3
      being: undead
      attack: rope's end
      look: Hanged men, with their toes just off the ground and their heads on one side.
      special: Bullets only make them swing. They must stop and listen if a court is called to order.
      doing:
        - <count> **jurors** are going down a list of names, with one blue finger.
        - <count> **jurors** are trying to drink, without success.
      wandering: 1d2+1 **jurors**, asking how people spell their surnames.
    leader: foreman
    wants: "to see it done properly, for once"
    offers: a recommendation of mercy
    next_move: They go out with ropes to fetch the N's.
    views: {The Latter Half of the Alphabet: They had their fun.}
    signs:
      - Pairs of toe marks are dragged across <ground>.
      - A rope end has been chewed through.
      - A ballot has been marked with a little gallows.
  - name: The Latter Half of the Alphabet
    creature:
      name: Late-lettered citizen
      plural: Late-lettered citizens
      number: 1d3+1
      level: 2
      attack: shotgun
      look: Storekeepers from N to Z, with their collars undone.
      special: They dare not lie, and so will not finish a sentence. Each drops the gun and weeps if asked where they stood that night.
      doing:
        - <count> **late-lettered citizens** are not looking at each other.
        - <count> **late-lettered citizens** are burning their own bootlaces and clotheslines.
      wandering: 1d3+1 **late-lettered citizens**, asking whether the party were ever here before, hopefully.
    leader: mayor
    wants: "the evidence lost or found, depending who is asked"
    offers: "guns, and a confession each"
    next_move: They look for a stranger to blame, and get up a crowd.
    views: {The Jury: Most of us only went along to watch.}
    signs:
      - A name has been painted out, and a later one put in.
      - A torch and a flour-sack hood have been pushed behind <cover>.
      - A packed bag stands ready.
rule:
  text: The whole town is under oath. The nearest rope goes for the throat of whoever tells a lie, and lets go at the truth.
  taught:
    at: [entrance]
    glance: A **bit of string** is following a small boy about.
    details: ["**Bit of string:** He has said that he washed. It tugs at his collar until he owns up. It can be pocketed, and twitches at any fib."]
  tested:
    at: [road]
    glance: The court's **hawser** lies across the road, by a card that reads STATE WHETHER YOU EVER KILLED ANYONE WHO DID NOT NEED IT.
    details: ["**Hawser:** It rears until each comer answers. A liar makes <save dodge> or is throttled for <harm serious>. Any true answer passes, and is read out in court. The ice haulers just say no. The mayor goes round by the back lots, as anyone may."]
  usable: "**The oath:** It binds the bench. Asked whether he ever hanged an innocent, the judge says no, and every noose leaves its prisoner and goes for him. He has no throat, but it takes him three rounds to get out."
scenes:
  - at: [Sheriff's office]
    glance: The sheriff, Baker, has been fetched. His **report** is on the desk.
    details: ["**Report:** No payroll was found on Navarro. The only house not searched was <house>, at its owner's suggestion."]
  - at: [Livery stable]
    glance: The hostler, Ortiz, has nailed every halter to the floor, and sits by a **saddled horse**.
    details: ["**Saddled horse:** The mayor's, with no rope or rein on it anywhere. It is ordered for just before dawn."]
  - at: [Bank]
    glance: A clerk, Usher, is entering **changes of name**, by candle.
    details: ["**Changes of name:** Legal, so no lie. The mayor's second, just before dawn, makes him Abernathy again, whom the ropes think already fetched."]
  - at: [Hotel, Barber's]
    glance: The judge's old **clerk** is lodging here, alive and retired.
    details: ["**Clerk:** Remembers that the ninety-first man hanged was innocent, and that the judge has never admitted it."]
  - at: [Church]
    glance: The preacher, Taggart, is hearing **confessions** that all stop halfway.
    details: ["**Confessions:** With the mortgages in <house> burnt, the whole town would talk. That proves nothing in court, but hearing them takes two hours."]
  - at: [Telegraph office]
    glance: The operator, Quill, has had an **answer** from the capital.
    details: ["**Answer:** NO JUROR MAY SIT ON HIS OWN MURDER. It is grounds for a mistrial."]
  - at: [Undertaker's]
    glance: The undertaker, Yates, is sitting on a **sack**.
    details: ["**Sack:** It came off Navarro's head, and is a payroll sack. Shown in court, it gets <house> searched."]
  - at: [Blacksmith's]
    glance: A boy is hiding here with an armful of **wooden blocks**, painted white.
    details: ["**Wooden blocks:** The court allows nothing but ice, and these four would pass. He needs them smuggled to <lair>, for his family."]
signs:
  faint: [A bailiff has chalked a letter of the alphabet here., A clothesline has untied itself and gone., "Far off, a gavel falls."]
  plain: [A trail of meltwater and sawdust crosses <ground>., A slipper has been lost by someone beginning with F., A bootlace is inching away towards the court.]
  strong: [Many ropes are creaking together., A hat lies where it fell when its owner was fetched., Everyone's collar feels a size too small.]
clues:
  - tells: weakness
    at: [entrance]
    glance: A **summons** is pinned up with a coffin nail.
    text: "**Summons:** The court sits at <lair>."
    handout: THE TERRITORY against EVERYBODY. You are commanded to appear and be hanged, after a fair trial. Objections will be heard, each and every one, as the Court has never in life or since let one go by.
  - tells: truth
    at: [studio]
    glance: A **receipt** is spiked on a nail.
    text: "**Receipt:** The photographer's copy. The jurors took the plate before it could be collected."
    handout: One group portrait, outdoors, by torchlight. Promised to the Mayor, unprinted, <price 200>. He asked if it would show his hands. I said it was a very sharp lens.
  - tells: bargain
    at: [office]
    glance: A **pocket knife** has fallen out of somebody's coat, with hemp in the hinge.
    text: "**Pocket knife:** One of a dozen that reached the rope too late, and whose owners are ashamed. Shown at <pole>, it wins over the foreman, who stops the fetching for two hours, or owns to a mistrial."
  - tells: danger
    at: [street]
    glance: The bailiffs have posted the **docket**, with a new page pinned on.
    text: "**Docket:** It adds all strangers, as accessories. One who gives a name is fetched to <lair> when the court reaches its initial, or at once if that has passed."
rumours:
  - {text: Everyone from Abbott to Murphy has been fetched but not yet hanged., truth: true}
  - {text: Pleading guilty gets you off with a fine., truth: false}
  - {text: There was a photographer at the lynching., truth: true}
  - {text: The old judge once adjourned a hanging for three days over a comma., truth: true}
  - {text: "The man they lynched is alive, and running a store in Tucson.", truth: false}
  - {text: The mayor has changed his name to Zywicki., truth: true}
countdown:
  - {when: After one hour, text: "The N's to the R's are fetched. The ropes at <entrance> now stop strangers leaving too."}
  - {when: After three hours, text: "The mayor's friends set fire to <studio>. The darkroom lasts twenty minutes."}
  - {when: After five hours, text: "If the stove still burns, the last block leaves <icehouse>. The Abbotts, who are short, are the first to go."}
  - {when: At dawn, text: "The judge reaches Z in <lair>, and finds no Zywicki: the mayor has ridden off as Abernathy again, whom the ropes think already fetched. He sentences the rest."}
endings:
  - "**Enter the print in evidence.** The mayor hangs, and the court rises. Everyone has now seen who ran to help, and who was smiling."
  - "**Win a mistrial.** The foreman is the victim, which will not do. All go free, the mayor too, and Eli Navarro must wait for another judge."
  - "**Break the judge.** The ropes drop. So do a hundred and six convictions, and the hanged come home for their property."
