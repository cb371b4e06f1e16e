occupants: [rat-folk, goblins]
was: <site-name> stands on a dam a mile below <town>. When the river was turned, too little was left to drive the wheel, and the miller went to law and has not come back. <band>, who had always had the cellar, took the rest. No other roof will have them.
wrong: Last spring <engineer> sent the river that flooded the fields of <town> down a hole in the ground. Four days ago it began to well up through cracks under the mill, black and caustic from whatever it has passed through. So far it reaches only a few spots, and sinks again.
now: <villain> has lost three of <band> to it, and can tell that by tomorrow it will have eaten the piers on which the mill stands. Then they will all move to the nearest roofs, which are in <town>.
failure: The mill goes down into black water, and <band> take the nearest street of <town>, house by house.
way_in: The road crosses the mill dam. The pond is stagnant but clean, and the wheel is still.
throughout: Oak and brick, with a stink like struck matches. The floors have begun to slope. On the hour, the whole building gurgles.
zones:
  The meal floor: Where <band> are packing.
  The lofts: Dry, crowded, and leaning.
  The waterworks: Where the river is coming back.
routine:
  - <band> have given up <den> and moved to the lofts, and go out by night to look at <town>. At each gurgle all but <villain> run upstairs. <villain> will not leave while the plug in <lair> can be made to hold.
  - The Ditchers want all the river kept down here, and off their fields. They came in wax, and camp in <drain>, inside a black ring that <band> dare not cross.
without: [Drying kiln, Hoist loft, Miller's bedroom, Gear room, Tailrace, Great eel, Mill rat, Mill hob, Slack belt, Hung sack, Rat gin, Little salt quern, Water charter, Bolt of silk, Sack of seed wheat, Barn owl, Sack trap, Toll box, Silver measure]
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: A **cart** has been loaded with bedding, and turned to face the doors.
        details: ["**Cart:** On top is a door knocker that a scout brought back. It is from the house of <engineer>, which they have picked for <villain>."]
        props: {container: the cart, cover: the cart}
        marks: [cart]
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: [watch]
    looks:
      - glance: A **plumb line** hangs over the sacks, with a row of chalk marks under it.
        details: ["**Plumb line:** Each surge adds a mark. Shown that the party can stop one, <band> will believe them about the rest."]
        props: {cover: the sacks, container: the sacks}
        marks: [sacks]
  - id: kitchen
    name: Kitchen
    adjoins: [Bagging room]
    dead_end: true
    suits: []
    looks:
      - glance: Red wax **rinds** are piled between the stove and the table.
        details: ["**Rinds:** Off the miller's cheeses. They would coat one person."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - id: stones
    name: Millstone room
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: "The **millstones** have slid down the sloping floor to the lip of a chute, and are held by one wedge."
        details: ["**Millstones:** Let go, they slide to <lair> (<harm deadly>), and cap its crack for a week."]
        props: {surface: the millstones, cover: the millstones}
        marks: [millstone]
  - name: Sack loft
    adjoins: [Millstone room]
    suits: [sleep]
    looks:
      - glance: Empty sacks have been made into beds. Three **places** have been left, which nobody takes.
        details: ["**Places:** For those who were scalded. Many of the rest have burnt feet. One who is dressed with wax will lead the party to <villain>."]
        props: {cover: the sacks}
        marks: [sacks]
  - name: Grain loft
    adjoins: [Millstone room]
    dead_end: true
    suits: [store]
    looks:
      - glance: The surveyor's **level book** is being used to prop up a pile of sacks.
        details: ["**Level book:** It shows a hollow beyond <town> that would hold the whole river. The channel would take every farmer a week, which the millstones could buy. Then nobody loses crop or home."]
        props: {cover: the sacks}
        marks: [sacks]
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: Slimy **duckboards** run the length of a brick passage.
        details: ["**Duckboards:** The water has eaten them to biscuit. They bear one person at a time."]
        props: {surface: the duckboards}
  - id: drain
    name: Old drain
    zone: The waterworks
    adjoins: [Cellar]
    size: [large]
    suits: []
    looks:
      - glance: A black ring takes in the doorway and most of the floor. Waxed hammocks hang high over it, and a **tub** of candle ends stands on a sled.
        details: ["**Tub:** Wax for six people, ten minutes each to put on. It lasts a day, and burns fiercely."]
        props: {container: the tub}
        marks: [hammocks]
  - id: den
    name: Cellar
    adjoins: [Race walk]
    size: [small, medium]
    suits: []
  - id: eels
    name: Eel trap
    adjoins: [Race walk]
    suits: [captives]
    looks:
      - glance: A wicker trap stands on the dry rim of a **tank**, which has a hairline crack in the bottom.
        details: ["**Tank:** The eels have left. The surveyor was put here to be the first to know, and is fed for calling the surges."]
        props: {container: the wicker trap}
        marks: [tanks]
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: []
    looks:
      - glance: A winch holds the **gate** shut against the millpond.
        details: ["**Gate:** It leaks clean water. A bucketful stops a burn."]
        props: {post: the winch, cover: the gate}
        marks: [winch]
lair:
  name: Wheel pit
  adjoins: [Race walk]
  size: [medium, large]
  looks:
    - glance: The lower paddles of the wheel have been eaten away. Under them a wide **crack**, ringed with black, has been stuffed with rubbish.
      details: ["**Crack:** The worst of them. The weir crank was the right shape, and has been rammed in with the rest. Pulling it out takes two rounds, and brings on a surge at once."]
      props: {cover: the wheel}
works:
  - from: Sluice room
    to: Wheel pit
    cause: "**Sluice:** It sends the pond through <there>, once, washing any surge harmless for five minutes, and flooring all who fail <save brace>."
    effect: "**Race:** It comes from <there>. A pondful of clean water would make the crack safe to open."
  - from: Millstone room
    to: Wheel pit
    cause: "**Hoist:** Its chain runs over pulleys to <there>, and could draw the crank from up here."
    effect: "**Chain:** It runs over pulleys to the hoist in <there>. Its hook reaches the crack."
band:
  seen: "**<villain>**, scalded to the knees, is stamping more rubbish into the crack."
  talk: "Hears anyone who offers to help with the plug, or has been seen to pull somebody from a surge."
  alarm: "They bang on the spouts. In two minutes those in <sleep> come, unless there is a gurgle."
  orders:
    watch: "to keep out anyone with clay on them"
    sleep: "to be woken at the first gurgle"
lock:
  door: padlocked slatted door
  key: Eel key
  text: Its teeth are pitted.
  force: The slats give to <check force>, and the noise is lost if it is done during a gurgle.
  to: [eels]
  at: [Sack loft]
  found: in the prisoner's dinner bowl
traps: []
people:
  - {id: diver, where: eels}
clues:
  - {tells: person, at: [bagging], glance: "A waxed **bottle** lies among the rubbish, with a note inside.", text: "**Bottle:** <diver> hoped that it would be thrown out. The note says, Held in <eels>, and that the crank went to <lair>."}
rule:
  taught: {glance: "Two **sausages** hang in a jar of black water. One is waxed."}
  tested:
    at: [walk]
    glance: A gold **chain** shines in the middle of a wide black ring.
    details: ["**Chain:** Dropped in the flight upstairs, worth <worth modest>, and snagged in a crack. Pulling it free lets out a spout of water (<harm serious>, or none to the waxed)."]
scenes:
  - at: [Toll office]
    glance: The miller's **writ** against <engineer> lies on the desk, in draft.
    details: ["**Writ:** It says that the hole comes out under the mill, and that the engineer was told so. <law> would act on it."]
  - at: [Workshop]
    glance: A cake of **cog wax** has been overlooked here.
    details: ["**Cog wax:** Enough for two people, from the waist down."]
  - at: [Stable]
    glance: The Ditchers were chased from here, and left a **sled** of clay.
    details: ["**Sled:** Ten minutes' work would shut any small crack for good. The next surge elsewhere lasts twice as long."]
  - at: [Pigeon loft]
    glance: A scout has scratched a **plan** of <town> here.
    details: ["**Plan:** Each house has a mark against it. All are houses with upper floors, and children."]
  - at: [Bolting room]
    glance: A column of **weevils** is leaving here, carrying its eggs.
    details: ["**Weevils:** They stop dead ten minutes before each surge. A boxful would serve as a clock."]
countdown:
  - {when: After three hours, text: "The Ditchers stop the tail of the race with clay, and go back to <drain>. Surges now last six rounds."}
  - {when: After eight hours, text: "A pier gives way under <bagging>. Running anywhere in the mill needs <save dodge>."}
  - {when: After sixteen hours, text: "Every ring doubles in width, and the crack in <eels> begins to surge. <diver> will last two surges."}
  - {when: After a day, text: "The rings join, and the mill begins to fall. <villain> leaves <lair>, and leads <band> to <town>."}
endings:
  - "**Turn the river back.** <band> stay where they are. The crop is lost, and it will be a hungry year."
  - "**Lose the crank.** <town> eats, and the mill falls. The party must hold the dam against <band>, who have nowhere else to go."
  - "**Cap the crack, and dig the channel.** Crop and mill are both saved, if the farmers will dig for a week beside <band>."
brings_band: true
