occupants: [rat-folk, goblins]
was: <site-name> stands under its dam, at the bottom of the valley, a mile below <town>. When the river was turned, the miller, who lives in the town, locked up and went to law. <band>, who have always slept in its cellar and lived on its sweepings, now have the run of it. Their young would not last a week in the open.
wrong: Last spring <engineer> built a weir, and sent the river that flooded the fields of <town> down a hole in the ground. A fortnight ago it began to well up under the mill, black and caustic from whatever it has passed through. It comes up through cracks, and drains into the race.
now: <villain> has lost three of <band> to it, and is plugging the cracks, with the help of some kind farmers. That only drives the water at the piers. The mill will fall tomorrow, as the farmers well know.
hook: <band> have been seen looking over the houses of <town>. A surveyor, <diver>, went to the mill last week to find out why, and has not come back. Nor has the crank of the river weir, which the surveyor had for safe keeping. A new one would take a month to cast. <engineer> offers <worth rich> for the crank.
failure: The mill goes down into black water. Those of <band> who get out take the nearest street of <town>, house by house.
way_in: The pond holds only rainwater, and the wheel is still. Slates lie all round the walls.
throughout: Oak and brick, with a stink like struck matches. The floors have begun to slope. On the hour, the whole building gurgles.
zones:
  The meal floor: Where the farmers bring their clay, and are made much of.
  The lofts: Dry, crowded, and leaning.
  The waterworks: Where the river is coming back.
routine:
  - <band> are some thirty, with their young. They live on the miller's last grain, and drink the pond. They have given up <den> for the lofts, and by night they look at houses, just in case. They think that the water is a curse.
  - The Ditchers are farmers, with their first good crop in ten years standing where the river was. The town would turn it back sooner than take in <band>. So they followed the crank here, and told <band> that the surveyor had laid the curse. They are honoured guests, and carry clay all day from <drain> to <walk>. They keep their wax to themselves.
without: [Drying kiln, Hoist loft, Miller's bedroom, Gear room, Tailrace, Great eel, Mill rat, Mill hob, Slack belt, Hung sack, Rat gin, Little salt quern, Water charter, Bolt of silk, Sack of seed wheat, Barn owl, Sack trap, Toll box, Silver measure, Sack hook, Bag of fine flour]
goal:
  text: A yard of bronze, which the water does not mark. At the weir, an hour's walk away, it sends the river back over the fields.
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: A **cart** has been loaded with bedding, and half unloaded again, among heaps of clay.
        details: ["**Cart:** The farmers keep saying that there is no need. On top is a door knocker, from the house that has been picked for <villain>. It is <engineer>'s."]
        props: {container: the cart, cover: the cart}
        marks: [cart]
    drawn:
      - {mark: cart, size: 1.8, at: middle}
      - {mark: heap, name: clay, count: 2, at: near-left}
      - {name: split, outline: panel, at: right}
      - {mark: urns, name: crock, count: 1, at: far-right}
  - id: drain
    name: Stable
    dead_end: false
    zone: The meal floor
    adjoins: [Loading bay]
    size: [medium, large]
    door: {kind: door, text: split stable door}
    suits: []
    looks:
      - glance: Clay is puddled in the horse trough. The stalls hold spades. A **tub** is marked DRIPPING.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub}
        marks: [stalls, trough, tub]
    ways:
      - {to: outside, text: yard door, barred: false, note: "The Ditchers keep it wedged open."}
      - {to: kitchen, text: scullery door}
    drawn:
      - {mark: stalls, count: 3, at: left}
      - {mark: trough, at: middle}
      - {mark: tub, name: tub, at: near-right}
      - {mark: sacks, name: packs, count: 2, toward: outside}
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: [watch]
    looks:
      - glance: The miller's **plumb line** hangs by the main shaft, over a trail of chalk marks.
        details: ["**Plumb line:** The sentries mark the lean after each surge. It crept until the day when the clay came, and has galloped since. The farmers say that it would have been worse without."]
        props: {cover: the sacks, container: the sacks}
        marks: [sacks]
    drawn:
      - {name: shaft, outline: round, size: 0.6, at: near-right}
      - {name: plumb line, beside: shaft, at: far}
      - {mark: sacks, at: far-right}
  - id: kitchen
    name: Kitchen
    dead_end: false
    adjoins: [Bagging room]
    suits: [eat]
    looks:
      - glance: Cheese **rinds** are melting on the stove, by a tilted table.
        details: ["**Rinds:** Their only wax, for the babies."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
    drawn:
      - {mark: stove, at: far}
      - {mark: long-table, at: middle}
    ways:
      - {to: den, kind: stairs, text: cellar steps, note: "They avoid the sentries, but the cooks shout at whoever disturbs the place where the three died."}
  - id: stones
    name: Millstone room
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: The **millstones** have begun to slide, and are roped to a post. The young use the slope for races.
        details: ["**Millstones:** Cut loose, they go out through the wall, and over the race (<harm deadly> to any in the way). Rid of two tons, the mill stands six hours longer. <band> think that weight holds a house down."]
        props: {surface: the millstones, cover: the millstones}
        marks: [millstone]
    drawn:
      - {mark: millstone, count: 2, at: far-left}
      - {mark: posts, name: post, beside: millstone}
  - name: Sack loft
    adjoins: [Millstone room]
    suits: [sleep]
    looks:
      - glance: Sacks serve as bedding. Three **bowls** have been turned upside down.
        details: ["**Bowls:** For those who died in <den>."]
        props: {cover: the sacks}
        marks: [sacks]
    drawn:
      - {mark: nest, name: bedding, count: 12, at: walls}
      - {name: bowls, at: middle}
  - id: loft
    name: Grain loft
    adjoins: [Millstone room]
    dead_end: true
    suits: [store]
    looks:
      - glance: A month's grain is left, in sacks. The surveyor's **level** is caged in a crate, as the thing that the curse was laid with.
        details: ["**Level:** Brass, and worth <worth modest>. With it, <diver> could peg out a channel from the weir to waste land. That is a week's digging, for the farmers and <band> together."]
        props: {cover: the sacks}
        marks: [sacks, crates]
    drawn:
      - {mark: crates, name: level, count: 1, at: middle}
      - {mark: sacks, count: 10, at: walls}
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: The brick piers of the mill stand beside the race, and weep black. Dozens of little cracks have been stopped with neat **plugs** of clay.
        details: ["**Plugs:** They hiss. Digging them all out takes an hour, and the mill then stands a week. <band> would fight to prevent it."]
        props: {cover: the piers}
        marks: [pillars]
    drawn:
      - {mark: pillars, name: piers, count: 4, at: two-rows}
      - {name: plugs, outline: round, size: 0.22, count: 8, at: everywhere}
      - {name: cork, at: middle}
  - id: den
    name: Cellar
    dead_end: false
    adjoins: [Race walk]
    size: [medium]
    door: {kind: door, text: black-stained door}
    suits: []
    looks:
      - glance: The first surge came here, among sleepers. Their **bedding** is eaten to lace, inside a wide black ring.
        details: ["**Bedding:** Their savings are in it (<worth modest>), and they cannot bear to look. They would be grateful to have them fetched."]
        props: {small-things: the rags of bedding}
        marks: [bedding]
    drawn:
      - {name: black ring, outline: ring, size: 3.2, at: middle, trap: true}
      - {mark: nest, name: bedding, count: 3, upon: black ring}
      - {name: drag marks, outline: trail, beside: bedding}
  - id: eels
    name: Eel house
    aka: [Eel trap]
    zone: The waterworks
    dead_end: true
    adjoins: [Race walk]
    suits: [captives]
    looks:
      - glance: The miller kept eels in a **tank** here. It is dry, and has a hairline crack in it.
        details: ["**Tank:** The farmers advised keeping the prisoner down here, to be the first to know."]
        props: {container: the tank}
        marks: [tanks]
    drawn:
      - {mark: tanks, name: tank, count: 1, size: 1.6, at: far}
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: []
    looks:
      - glance: A winch holds the gate shut. **Buckets** of clean pond water stand ready.
        details: ["**Buckets:** One stops a burn."]
        props: {post: the winch}
        marks: [winch]
    drawn:
      - {mark: winch, at: middle}
      - {name: black ring, outline: ring, size: 1.6, at: left, trap: true}
      - {name: cup, upon: black ring}
      - {mark: urns, name: buckets, count: 2, at: far}
lair:
  name: Wheel pit
  adjoins: [Race walk]
  size: [medium, large]
  looks:
    - glance: The wheel's lower paddles have been eaten away. A wide **crack** has been rammed with clay and scrap iron, inside a black ring.
      details: ["**Crack:** The worst of them, and it still spurts. At the farmers' suggestion, the weir crank is the pin of the whole plug. Pulling it out takes two rounds, and brings on a surge at once."]
      props: {cover: the wheel}
  drawn:
    - {name: black ring, outline: ring, size: 3.6, at: far-right, trap: true}
    - {mark: chasm, name: crack, upon: black ring, size: [2.2, 0.5]}
    - {name: crank, upon: crack}
    - {mark: machinery, size: 2, at: near}
bounds: The lean has jammed the windows, and breaking one brings the sentries. Below its gate the race is a shallow ditch of black water. Wading up it to <lair> passes nobody, but burns the unwaxed for three rounds.
layout:
  rooms:
    Loading bay: [17, 17, 7, 4]
    Stable: [12, 16, 5, 5]
    Bagging room: [17, 11, 7, 6]
    Kitchen: [12, 11, 5, 5]
    Millstone room: [17, 11, 7, 6]
    Sack loft: [12, 11, 5, 6]
    Grain loft: [17, 17, 7, 4]
    Sluice room: [20, 7, 6, 4]
    Race walk: [17, 11, 9, 4]
    Cellar: [12, 11, 5, 4]
    Eel house: [16, 15, 4, 4]
    Wheel pit: [20, 15, 6, 6]
  wheel: [24, 15, 2, 4]
  doors: {Race walk: [18, 11], Millstone room: [20, 11], Wheel pit: [21, 15], Kitchen: [16, 13], Cellar: [16, 14], Sack loft: [16, 12]}
  captions:
    - {text: the low side, at: [26, 14], floor: upper}
works:
  - from: Sluice room
    to: Wheel pit
    by: ""
    cause: "**Sluice:** It sends what is left of the pond through <there>, once. <band> would then have nothing to drink."
    effect: "**Race:** Opened from <there>, it floods the pit, makes any surge here harmless for five minutes, and floors all who fail <save brace>."
  - from: Eel house
    to: Bagging room
    by: bell wire
    cause: "**Bell wire:** It runs to <there>. The prisoner is to pull it if the crack opens."
    effect: "**Eel bell:** When it is rung from <there>, the sentries think that the end has come, and run up to the young for ten minutes."
band:
  wants: to keep the only home that they have ever had
  offers: the prisoner and the crank, to those who show that they can stop the water
  next_move: They give a dinner for the farmers.
  view: The first people who ever did anything for us.
  seen: "**<villain>**, scalded to the knees, is stamping more clay into the crack."
  talk: "Trusts the farmers. Would believe the cork and the plumb line together, from somebody who has done <band> a good turn."
  fights: "Cannot run on those feet, and so stays near the plug, and throws scrap iron."
  alarm: "They bang on the spouts. In two minutes those in <sleep> come, unless there is a gurgle."
  orders:
  posts:
    watch:
      doing: watching a chalk mark, and holding each other's sleeves
      text: They pass whoever is carrying clay. Those who speak up for the surveyor are taken to join the surveyor.
    eat:
      doing: stirring porridge, with rags on their feet
      text: Dressing their burns wins a guide.
    sleep:
      doing: asleep, and have all rolled to the low side
      text: They were in <town> all night, and chose houses with nurseries.
    store:
      who: [Goblin bonewife, Rat-folk taster]
      doing: sniffing a jar of the black water, and frowning
      text: Says that it smells of river, under the stink, and has been shouted down. Would back anyone with proof.
  wandering: [carrying a pit prop, setting a marble on the floor to see which way it goes, taking the farmers a drink, holding up a beam]
lock:
  door: padlocked slatted door
  key: Eel key
  text: Its teeth are pitted.
  force: The slats give to <check force>, and the noise is lost if it is done during a gurgle.
  to: [eels]
  at: [loft]
  found: tied to the crate
traps: []
people:
  - id: diver
    where: eels
    text: Brought it along, since the farmers had twice tried to steal it. Dropped corks down the hole in the spring, to see where the river went. Knows what the plugs are doing, and is not believed. Stood too near a crack, and must be carried.
  - {id: farmer, text: "Buried two children in the wet years, and does not let <band> show off theirs. Will help the party to the crank, and then try to throw it down a crack."}
factions:
  - name: The Ditchers
    wants: the crank lost, and <band> indoors when the mill falls
    offers: to wax the party, in return for a promise of the crank
    next_move: They tell <band> that the worst is over.
    creature:
      special: Their wax keeps the water off, so they try to wrestle a foe into a black ring. One has grown fond of <band>, and would talk.
      doing: ["<count> **ditchers** are filling hods with clay, and glancing at the roof."]
      wandering: 1d4+1 **ditchers** with hods of clay, never lingering under a beam.
clues:
  - {tells: deadline, glance: "A **split** runs up the wall, with wedges in it.", text: "**Split:** It takes a thicker wedge each morning. Any builder can see that the wall will be down by tomorrow.", handout: }
  - {tells: danger, at: [drain], glance: "A row of **packs** is kept ready to snatch up.", text: "**Packs:** The Ditchers practise leaving, and have got it down to ten seconds. They sleep out on the dam, even in rain, and say that it is for their health."}
  - {tells: person, at: [walk], glance: "A waxed **cork** lies in a puddle.", text: "**Cork:** It came up from below, and has the town's stamp. <diver>, in <eels>, can describe it unseen, which shows that the curse is the river."}
  - {tells: bargain, at: [den]}
rule:
  text: On each hour, after a minute's gurgling, black water surges from the larger cracks for three rounds. Its spray reaches as far as the black ring round each. It burns flesh for <harm slight> a round, and in time eats wood, cloth and mortar. Wax keeps it off.
  usable: "**Surge:** At a gurgle, <villain> breaks off anything and spends a round hobbling clear of the ring. Gargling into a pot sounds just like it."
  taught: {glance: "Somebody's lunch has fallen into a **crock** of black water.", details: ["**Crock:** The sausage is eaten to a shred. The cheese, in its wax, is perfect."]}
  tested:
    at: [Sluice room]
    glance: A silver **cup** shines in a black ring.
    details: ["**Cup:** The miller's (<worth modest>), used as a bung. Pulling it lets out a spout (<harm serious>)."]
scenes:
  - at: [Toll office]
    glance: The miller's **writ** against <engineer> lies on the desk, in draft.
    details: ["**Writ:** It says that the hole comes out under the mill, and that the engineer was told so. <law> would act on it."]
  - at: [Workshop]
    glance: A cake of **cog wax** has rolled under a bench.
    details: ["**Cog wax:** Enough for two people, from the waist down."]
  - at: [Workshop]
    glance: The Ditchers have borrowed every **prop** that was kept here.
    details: ["**Prop:** They lie sawn half through, under a sheet. Shown one, <band> would begin to wonder."]
  - at: [Pigeon loft]
    glance: A scout has scratched a **plan** of <town> here.
    details: ["**Plan:** Each house has a mark against it. All are houses with upper floors, and children."]
  - at: [Bolting room]
    glance: A column of **weevils** is leaving here, carrying its eggs.
    details: ["**Weevils:** They stop dead ten minutes before each surge. A boxful would serve as a clock."]
rumours:
  - {text: "The farmers have bought up every candle in <town>.", truth: true}
  - {text: "There is dry waste land beyond <town>, if a river could be led to it.", truth: true}
  - {text: "You can set a clock by the noise from the mill.", truth: true}
  - {text: "<engineer> never asked where the river would go.", truth: true}
  - {text: "<band> have poisoned the water themselves.", truth: false}
  - {text: "The water is harmless, and good for the skin.", truth: false}
countdown:
  - {when: After three hours, text: "The Ditchers stop the last small crack in <walk>, and are cheered. Surges now last six rounds."}
  - {when: After eight hours, text: "A pier gives way under <bagging>. Running anywhere in the mill needs <save dodge>."}
  - {when: After sixteen hours, text: "Every ring doubles in width, and the crack in <eels> begins to surge. <diver> will last two surges."}
  - {when: After a day, text: "The Ditchers step out of the dinner in their honour, for some air, and the mill falls. <villain> gets half of <band> out by <entrance>, and leads them to <town>."}
endings:
  - "**Turn the river back.** <band> stay where they are. The crop is lost, and it will be a hungry year."
  - "**Lose the crank.** <town> eats, and the mill falls. The party must hold the road against <band>, who have nowhere else to go."
  - "**Draw the plugs, and dig the channel.** Crop and mill are both saved, if <band> will dig for a week beside those who meant to bury them."
brings_band: true
